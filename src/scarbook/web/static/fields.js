// Fields that react to each other: lists that grow, and a side that follows.

import { say } from "./dialogs.js";
import { $, $$, maybe, on, parsed } from "./dom.js";
import { showPicks } from "./picker.js";
import { request, withQuery } from "./server.js";
import { stepOf, takeAsUnchanged } from "./words.js";

on(document, "click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { another, drop } = button.dataset;
  const [row, model] = [button.closest("fieldset"), button.previousElementSibling];
  if (drop !== undefined && row) row.hidden = row.disabled = true;
  if (drop !== undefined) checkMoveNames();
  if (another !== undefined && model instanceof HTMLTemplateElement) {
    model.before(model.content.cloneNode(true));
    maybe("input, select, textarea", model.previousElementSibling ?? model)?.focus();
  }
});

// The moves on offer are those of whoever is chosen first, who is then no target.
on(document, "change", async ({ target }) => {
  const form = target.closest("form.command");
  if (!(form instanceof HTMLElement) || !maybe("label.field > datalist", form) || target !== maybe("label.field > :is(input, select)", form)) return;
  const [chosen, verb] = [target.value, JSON.parse(form.dataset.command ?? "[]").join(" ")];
  if (!target.matches("select") || !chosen || "onlyItems" in form.dataset || verb.startsWith("amend")) return;
  for (const box of $$("input", form)) if (box.dataset.words === chosen) box.checked = false;
  const reply = await request(withQuery("form", { verb, first: JSON.parse(chosen)[0] }));
  if (reply.status !== 200 || target.value !== chosen) return;
  const list = $("label.field > datalist", form);
  list.replaceChildren(...$("label.field > datalist", parsed(reply.text)[0]).children);
  showPicks($("input", list.parentElement ?? form));
});

on(document, "change", ({ target }) => {
  if (!target.matches("select")) return;
  const next = target.nextElementSibling;
  if (next instanceof HTMLInputElement && target.closest('[data-join=" "]')) next.placeholder = target.selectedOptions[0]?.dataset.example ?? "";
  // A new creature is on the side of its owner, or of its model.
  const sides = target.form?.dataset.sides;
  if (!sides || !target.form || !target.value || !["--owner", "--like"].includes(target.name)) return;
  const side = maybe('[name="--side"]', target.form);
  if (side) side.value = `["--side", "${JSON.parse(sides)[JSON.parse(target.value)[1]]}"]`;
});

on(document, "input", ({ target }) => {
  target.dataset.isTyped = "";
  if (target.form?.matches(".warned")) say("");
  target.form?.classList.remove("warned");
  if (!(target instanceof HTMLInputElement)) return;
  const typed = target.value.trim().toLowerCase();
  if (target.id === "narrow") narrowPalette(typed);
  const current = target.dataset.moves && maybe(`#dialog [name="${target.dataset.moves}"]`);
  if (current instanceof HTMLInputElement) follow(target, current);
  checkMoveNames();
});

/**
 * Show where the step of a maximum will leave the current value, unless the GM has given that.
 * @param {HTMLInputElement} most
 * @param {HTMLInputElement} current
 */
function follow(most, current) {
  if ("isTyped" in current.dataset || !current.parentElement) return;
  current.value = String(Math.max(0, Number(current.defaultValue) + (stepOf(most) ?? 0)));
  takeAsUnchanged(current.parentElement);
}

// One stray Esc must not throw away a whole creature.
$("#dialog").addEventListener("cancel", (event) => {
  const form = maybe("#dialog form.creature:not(.warned)");
  if (!form || !maybe("[data-is-typed]", form)) return;
  event.preventDefault();
  form.classList.add("warned");
  say("This is not saved. Press Esc again to throw it away.", "problem");
});

// A browser cannot point at a field that is folded away.
on(
  document,
  "invalid",
  ({ target }) => {
    for (const fold of $$("details")) fold.open ||= fold.contains(target);
  },
  { capture: true },
);

/** Only the moves that were changed are sent, so the server could not tell that one replaces another. */
function checkMoveNames() {
  const names = $$(".move-row:enabled > details > .cells > :first-child > input");
  const keys = names.map((it) => it.value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  names.forEach((it, n) => it.setCustomValidity(keys[n] && keys.indexOf(keys[n]) < n ? "Two moves cannot have the same name." : ""));
}

/** @param {string} typed */
function narrowPalette(typed) {
  for (const button of $$("#dialog .palette button")) button.hidden = !button.textContent?.toLowerCase().includes(typed);
  for (const topic of $$("#dialog .palette")) topic.hidden = !maybe("button:not([hidden])", topic);
}
