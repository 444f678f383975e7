// Fields that react to each other: lists that grow, offers that narrow, and a side that follows.

import { $, $$, maybe, on, parsed } from "./dom.js";
import { request, withQuery } from "./server.js";

on(document, "click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { fill, another, drop } = button.dataset;
  const [label, row, model] = [button.closest("label"), button.closest("fieldset"), button.previousElementSibling];
  if (fill && label) Object.assign($("input", label), { value: fill }).focus();
  if (drop !== undefined && row) row.hidden = row.disabled = true;
  if (another !== undefined && model instanceof HTMLTemplateElement) {
    model.before(model.content.cloneNode(true));
    maybe("input, select, textarea", model.previousElementSibling ?? model)?.focus();
  }
});

// The moves on offer are those of whoever is chosen first, who is then no target.
on(document, "change", async ({ target }) => {
  const form = target.closest("form.command");
  if (!(form instanceof HTMLElement) || !maybe(".explained", form) || target !== maybe("label.field > :is(input, select)", form)) return;
  const [chosen, verb] = [target.value, JSON.parse(form.dataset.command ?? "[]").join(" ")];
  if (!target.matches("select") || !chosen || "onlyItems" in form.dataset) return;
  for (const box of $$("input", form)) if (box.dataset.words === chosen) box.checked = false;
  const reply = await request(withQuery("form", { verb, first: JSON.parse(chosen)[0] }));
  if (reply.status === 200 && target.value === chosen) $(".explained", form).replaceWith($(".explained", parsed(reply.text)[0]));
});

on(document, "change", ({ target }) => {
  if (!target.matches("select")) return;
  const next = target.nextElementSibling;
  if (next instanceof HTMLInputElement) next.placeholder = target.selectedOptions[0]?.dataset.example ?? "";
  // A new creature is on the side of its owner, or of its model.
  const sides = target.form?.matches("[data-edits]") ? null : target.form?.dataset.sides;
  if (!sides || !target.form || !target.value || !["--owner", "--like"].includes(target.name)) return;
  $('[name="--side"]', target.form).value = `["--side", "${JSON.parse(sides)[JSON.parse(target.value)[1]]}"]`;
});

on(document, "input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const typed = target.value.trim().toLowerCase();
  if (target.id === "narrow") narrowPalette(typed);
  if (target.name === "--max-hp" && target.form) keepUnhurt(target, $('[name="--current-hp"]', target.form));
  const list = maybe(".explained", target.closest("label.field") ?? target);
  if (list) narrowOffers(list, typed);
});

/**
 * One that is at full HP stays so, until the GM says otherwise.
 * @param {HTMLInputElement} most
 * @param {HTMLInputElement} current
 */
function keepUnhurt(most, current) {
  if (current.value !== (current.dataset.followed ?? most.defaultValue)) return;
  current.value = current.dataset.followed = /^\d+$/.test(most.value) ? most.value : current.defaultValue;
}

/** @param {string} typed */
function narrowPalette(typed) {
  for (const button of $$("#dialog .palette button")) button.hidden = !button.textContent?.toLowerCase().includes(typed);
  for (const topic of $$("#dialog .palette")) topic.hidden = !maybe("button:not([hidden])", topic);
}

/**
 * @param {HTMLElement} list
 * @param {string} typed
 */
function narrowOffers(list, typed) {
  const offers = $$("[data-fill]", list);
  for (const offer of offers) offer.hidden = !offer.dataset.fill.toLowerCase().includes(typed);
  const shown = offers.filter((offer) => !offer.hidden).length;
  list.classList.toggle("few", shown < 4);
  $(".no-offer", list).hidden = shown > 0;
}
