// Buttons and forms that come to a command, and values that are edited where they stand.

import { fetchDialog, liveDialog, say } from "./dialogs.js";
import { $, $$, maybe, on, revert } from "./dom.js";
import { send } from "./outbox.js";
import { valueOf, wordsOf } from "./words.js";

const DOUBLE_TAP = 400;
/** @type {WeakMap<HTMLElement, string>} For each form or button, the command that it has on its way. */
const busy = new WeakMap();
/** @type {{ clientX: number, clientY: number, timeStamp: number, sent: boolean } | null} */
let lastTap = null;

/**
 * Send what an element stands for. Its dialog waits until that is done, and then closes.
 * @param {HTMLElement} element
 * @param {Word[]} command
 * @param {SendOptions & { staysOpen?: boolean }} [options]
 * @returns {Promise<Answer>}
 */
export async function sendFrom(element, command, options) {
  const words = JSON.stringify(command);
  const isDoubled = $("#dialog").contains(element) && !options?.staysOpen ? busy.has(element) : element.matches("form") && busy.get(element) === words;
  if (isDoubled) {
    say("Not taken: the last one is still being sent.", "problem");
    return { ok: false, isRepeat: true };
  }
  busy.set(element, words);
  const answer = await send(command, options);
  if (busy.get(element) === words) busy.delete(element);
  if (answer.entry && !options?.staysOpen && $("#dialog").contains(element) && (!liveDialog() || "closes" in element.dataset)) $("#dialog").close();
  return answer;
}

/**
 * @param {HTMLFormElement} form
 * @param {Word[]} [instead]
 * @param {boolean} [staysOpen]
 */
async function submit(form, instead, staysOpen) {
  if (maybe(".strong:disabled", form)) return; // Enter in a list would get round that.
  if (maybe("[data-needed]", form) && !maybe("[data-needed] :checked", form)) return say("Tap who it is for.", "problem");
  const words = wordsOf(form, instead);
  const isUnchanged = "edits" in form.dataset && words.length === JSON.parse(form.dataset.command ?? "[]").length;
  if (isUnchanged) return $("#dialog").close();
  if (!(await sendFrom(form, words, { staysOpen, settled: form.dataset.settled })).ok || staysOpen) return;
  [...$$("input:not([data-stays])", form), ...$$("select[data-once]", form)].forEach(revert);
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * By place, not by button: the first tap may have put something else under the finger.
 * @param {EventFrom<"click">} event
 */
function isSecondTap({ target, clientX, clientY, timeStamp, detail }) {
  if (!detail) return false; // A key, not a pointer.
  if (lastTap) {
    const isNear = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < 12;
    const isSoon = detail > 1 || (lastTap.sent && timeStamp - lastTap.timeStamp < DOUBLE_TAP);
    if (isNear && isSoon && timeStamp - lastTap.timeStamp < 2 * DOUBLE_TAP) return true;
  }
  const button = target.closest("button:not([data-digit], #erase, .fold, .name, [data-another])");
  const sent = !!button?.matches("[data-do], [data-instead], #damage, #heal, #use, form button:not([type])");
  lastTap = button ? { clientX, clientY, timeStamp, sent } : null;
  return false;
}

on(
  document,
  "click",
  (event) => {
    if (!isSecondTap(event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

on(document, "click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { do: words, instead, fetch } = button.dataset;
  // A forecast's step, or a save, is right only for the table that it was worked out from.
  const onlyAt = button.closest("[data-revision]:not(#top)")?.dataset.revision;
  if (words) sendFrom(button, JSON.parse(words), { onlyAt: onlyAt ? Number(onlyAt) : undefined });
  if (instead && button.form) submit(button.form, JSON.parse(instead));
  if (fetch) fetchDialog(fetch);
});

on(
  document,
  "keydown",
  (event) => {
    const { key, target } = event;
    // A held Enter would press again and again.
    if (key === "Enter" && event.repeat && !target.matches("textarea")) return event.preventDefault();
    // Before Esc closes a dialog, since leaving a field saves it.
    if (key === "Escape" && target.matches("[data-set]")) revert(target);
    // A search box would only be emptied.
    if (key === "Escape" && target.matches("#dialog [type=search]")) $("#dialog").close();
    // Enter sends a form from a list too, as it does from a text field.
    if (key === "Enter" && target.matches("form[data-command] select")) {
      event.preventDefault();
      target.form?.requestSubmit(maybe("button:not([type])", target.form));
    }
  },
  { capture: true },
);

on(document, "submit", (event) => {
  const form = event.target;
  if (!form.dataset.command) return;
  event.preventDefault();
  submit(form, undefined, event.submitter?.matches("[data-stays-open]"));
});

/**
 * With a sign, HP are damaged or healed, as in the amount box. A maximum goes as a step.
 * @param {Field} field
 * @param {string} set
 * @returns {Word[]}
 */
function inPlace(field, set) {
  const typed = field.value.trim().replace(/^[－−–]/, "-").replace(/^＋/, "+");
  const instead = JSON.parse(field.dataset.signed ?? "{}")[typed[0]];
  return instead ? [...instead, typed.slice(1).trim()] : [...JSON.parse(set), valueOf(field)];
}

on(document, "change", async ({ target }) => {
  const { set, unset } = target.dataset;
  if (!set || (target.matches("input.in-place") && target.value === target.defaultValue)) return;
  const words = unset ? JSON.parse(target.matches(":checked") ? set : unset) : inPlace(target, set);
  target.blur();
  if (!(await send(words)).ok) revert(target);
});

// What is typed over a value replaces it. On the click too, which would put a caret in it.
for (const type of /** @type {const} */ (["focusin", "click"])) {
  on(document, type, ({ target }) => {
    if (target.matches("input.in-place:not(.title)") && target.value === target.defaultValue) target.select();
  });
}
