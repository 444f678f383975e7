// Buttons and forms that come to a command, and values that are edited where they stand.

import { liveDialog, say } from "./dialogs.js";
import { $, $$, maybe, on, parsed, revert } from "./dom.js";
import { send } from "./outbox.js";
import { request, withQuery } from "./server.js";

const DOUBLE_TAP = 400;
/** @type {WeakMap<HTMLElement, string>} For each form or button, the command that it has on its way. */
const busy = new WeakMap();
/** @type {{ clientX: number, clientY: number, timeStamp: number, sent: boolean } | null} */
let lastTap = null;

/**
 * The start of just one of the words that a field offers means that word.
 * @param {Field} field
 */
function finish(field) {
  const offered = $$("[data-fill]", field.parentNode ?? field).map((it) => it.dataset.fill);
  const fitting = offered.filter((word) => field.value.length > 2 && word.startsWith(field.value.toLowerCase()));
  if (fitting.length === 1) field.value = fitting[0];
}

/**
 * @param {Field} control
 * @returns {Word[]}
 */
function typedIn(control) {
  const { flag, repeats, usual, sentence } = control.dataset;
  if (flag === undefined || control.value === usual) return [];
  finish(control);
  const values = (repeats === undefined ? [control.value] : control.value.split(",")).map((it) => it.trim());
  return values.filter(Boolean).flatMap((value) => [flag, sentence === undefined ? value : [value]].filter(Boolean));
}

/**
 * The words that a form's controls come to, in order. `instead` takes the place of what is typed.
 * @param {HTMLFormElement} form
 * @param {Word[]} [instead]
 * @returns {Word[]}
 */
export function wordsOf(form, instead) {
  const own = /** @type {Field[]} */ ([...form.elements]).flatMap((control) => {
    const { words, many } = control.dataset;
    if (words) return control.matches(":checked") ? JSON.parse(words) : [];
    if (many !== undefined) return JSON.parse(control.value || "[]");
    return instead ? [] : typedIn(control);
  });
  return [...JSON.parse(form.dataset.command ?? "[]"), ...(instead ?? []), ...own];
}

/**
 * Send what an element stands for. Its dialog waits until that is done, and then closes.
 * @param {HTMLElement} element
 * @param {Word[]} command
 * @param {SendOptions} [options]
 * @returns {Promise<Answer>}
 */
export async function sendFrom(element, command, options) {
  const words = JSON.stringify(command);
  const isDoubled = $("#dialog").contains(element) ? busy.has(element) : element.matches("form") && busy.get(element) === words;
  if (isDoubled) {
    say("Not taken: the last one is still being sent.", "problem");
    return { ok: false, isRepeat: true };
  }
  busy.set(element, words);
  const answer = await send(command, options);
  if (busy.get(element) === words) busy.delete(element);
  if (answer.entry && $("#dialog").contains(element) && !liveDialog()) $("#dialog").close();
  return answer;
}

/**
 * @param {HTMLFormElement} form
 * @param {Word[]} [instead]
 */
async function submit(form, instead) {
  if (maybe(".strong:disabled", form)) return; // Enter in a list would get round that.
  if (!(await sendFrom(form, wordsOf(form, instead))).ok) return;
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
  const button = target.closest("button:not([data-digit], #erase, .fold, .name)");
  const sent = !!button?.matches("[data-do], [data-instead], #damage, #heal, form button:not([type])");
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
  const { do: words, instead, fill } = button.dataset;
  // A forecast's step, or a save, is right only for the table that it was worked out from.
  const onlyAt = button.closest("td, #reminders p")?.closest("[data-revision]")?.dataset.revision;
  if (words) sendFrom(button, JSON.parse(words), { onlyAt: onlyAt ? Number(onlyAt) : undefined });
  if (instead && button.form) submit(button.form, JSON.parse(instead));
  const label = button.closest("label");
  if (fill && label) Object.assign($("input", label), { value: fill }).focus();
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
    // Enter sends a form from a list too, as it does from a text field.
    if (key === "Enter" && target.matches("form[data-command] select")) {
      event.preventDefault();
      target.form?.requestSubmit();
    }
  },
  { capture: true },
);

on(document, "submit", (event) => {
  const form = event.target;
  if (!form.matches(".question, [data-command]")) return;
  event.preventDefault();
  if (form.dataset.command) submit(form);
  else ask(form, $("input", form).value);
});

/**
 * The box above a chart must never do a command for real.
 * @param {HTMLFormElement} form
 * @param {string} text
 */
function ask(form, text) {
  if (form.id === "what-if") send(`${$("#risk").dataset.question} --if "${text.replaceAll('"', '""')}"`);
  else if (/^\s*(risk|odds|forecast)(\s|$)/i.test(text)) send(text);
  else say("This box takes only a question that begins with risk, odds or forecast. Nothing was done.", "problem");
}

on(document, "change", async ({ target }) => {
  const { set, unset } = target.dataset;
  if (!set || (target.matches("input.in-place") && target.value === target.defaultValue)) return;
  const words = unset ? JSON.parse(target.matches(":checked") ? set : unset) : [...JSON.parse(set), target.value.trim()];
  target.blur();
  if (!(await send(words)).ok) revert(target);
});

// What is typed over a value replaces it. On the click too, which would put a caret in it.
for (const type of /** @type {const} */ (["focusin", "click"])) {
  on(document, type, ({ target }) => {
    if (target.matches("input.in-place:not(.title)") && target.value === target.defaultValue) target.select();
  });
}

// The moves on offer are those of whoever is chosen first, who is then no target.
on(document, "change", async ({ target }) => {
  const form = target.closest("form.command");
  if (!(form instanceof HTMLElement) || !maybe(".explained", form) || target !== maybe("label.field > :is(input, select)", form)) return;
  const [chosen, verb] = [target.value, JSON.parse(form.dataset.command ?? "[]").join(" ")];
  if (!target.matches("select") || !chosen) return;
  for (const box of $$("input", form)) if (box.dataset.words === chosen) box.checked = false;
  const reply = await request(withQuery("form", { verb, first: JSON.parse(chosen)[0] }));
  if (reply.status === 200 && target.value === chosen) $(".explained", form).replaceWith($(".explained", parsed(reply.text)[0]));
});

// A list with a line on each word narrows to what has been typed.
on(document, "input", ({ target }) => {
  const list = maybe(".explained", target.closest("label.field") ?? target);
  if (!list || !(target instanceof HTMLInputElement)) return;
  const offers = $$("[data-fill]", list);
  for (const offer of offers) offer.hidden = !offer.dataset.fill.includes(target.value.trim().toLowerCase());
  const shown = offers.filter((offer) => !offer.hidden).length;
  list.classList.toggle("few", shown < 4);
  $(".no-offer", list).hidden = shown > 0;
});
