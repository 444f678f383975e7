// Whom the GM has selected. It is held here alone, as ids, and only ever holds those in sight.
// What is highlighted, what is previewed and what is sent all come from `targets`.

import { $, $$, abandonEdit, idIn, isInSight, maybe, on } from "./dom.js";
import { announce, refresh, revision, turn, when } from "./live.js";
import { knownRevision } from "./outbox.js";

let cursor = idIn($("#sheet").dataset.of);
/** @type {Set<Id>} */
let ticked = new Set();
/** @type {Set<Id | null>} */
const toggledBenches = new Set();
/** @type {{ order: Id[], isEmpty: boolean, turn: string }} */
let before = { order: [], isEmpty: true, turn: "" };
/** When the GM last selected somebody. What a command given before then leads to gives way to that. */
let chosenAt = 0;
let timesChosen = 0;

/** The one whose sheet is shown. */
export const current = () => cursor;
/** It rises whenever the GM selects somebody. */
export const choices = () => timesChosen;
export const ticks = () => [...ticked];
export const targets = () => (ticked.size ? [...ticked] : cursor ? [cursor] : []);

/** What is being typed is for those who are selected now, and must not pass to anybody else. */
const isTyping = () => $("#amount").value !== "" || !!maybe("#sheet input.in-place:focus");
/** @type {(element: HTMLElement) => Id} */
const idOf = (element) => Number(element.dataset.id);
/** @param {string} selector */
const inSight = (selector) => $$(`#table ${selector}`).filter(isInSight).map(idOf);

function fold() {
  for (const button of $$("#table .fold")) {
    const isToggled = toggledBenches.has(idIn(button.closest(".row")?.dataset.id));
    button.setAttribute("aria-expanded", String("folded" in button.dataset === isToggled));
  }
  for (const row of $$("#table [data-under]")) {
    row.hidden = "folded" in row.dataset !== toggledBenches.has(idIn(row.dataset.under));
  }
}

function paint() {
  for (const each of $$("#table [data-id]")) {
    const id = idOf(each);
    each.classList.toggle("chosen", targets().includes(id));
    each.setAttribute("aria-current", String(id === cursor));
    if (each.matches(".row")) $(".mark", each).checked = ticked.has(id);
  }
  const isAnothers = cursor !== idIn($("#sheet").dataset.of);
  if (isAnothers) {
    abandonEdit($("#sheet"));
    refresh();
  }
  $("#sheet").inert = isAnothers;
  announce("selected");
}

function dropThoseOutOfSight() {
  const visible = inSight("[data-id]");
  ticked = new Set([...ticked].filter((id) => visible.includes(id)));
  if (cursor && !visible.includes(cursor)) cursor = null;
}

/** @param {Id | null} id */
function moveTo(id) {
  [cursor, chosenAt] = [id, Date.now()];
  timesChosen += 1;
  paint();
  maybe("#table [aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} by */
export function step(by) {
  const ids = inSight(".row");
  const from = Math.max(cursor ? ids.indexOf(cursor) : -1, by > 0 ? -1 : 0);
  if (ids.length) moveTo(ids[(from + by + ids.length) % ids.length]);
}

/** @param {Id | null} id */
export function tick(id) {
  if (id && !ticked.delete(id)) ticked.add(id);
  moveTo(id);
}

/** Gives a function that ticks them again, unless others have been selected since. */
export function untick() {
  const [were, at] = [ticked, cursor];
  ticked = new Set();
  paint();
  return () => {
    if (!ticked.size && cursor === at) ticked = were;
    dropThoseOutOfSight();
    paint();
  };
}

when("drawn", () => {
  const order = $$('#table [data-key="The order"] > .row:not(.benched)').map(idOf);
  const [left, joined] = [before.order.filter((id) => !order.includes(id)), order.filter((id) => !before.order.includes(id))];
  fold();
  const isSwitch = left.length === 1 && joined.length === 1 && left[0] === cursor;
  if (isSwitch && !isTyping()) [cursor] = joined;
  if (before.isEmpty) cursor ??= inSight(".row")[0] ?? null;
  if (!order.length !== !before.order.length) ticked.clear();
  if (revision() === knownRevision()) dropThoseOutOfSight();
  if (turn() !== before.turn) (maybe("#table .has-turn") ?? maybe("#table > *"))?.scrollIntoView({ block: "nearest" });
  before = { order, isEmpty: !maybe("#table .row"), turn: turn() };
  paint();
});

// At once, since the next number may be typed before the screen is drawn.
when("done", ({ command: [verb, , newcomer], at }) => {
  if (chosenAt > at || isTyping()) return;
  if (verb === "switch") cursor = typeof newcomer === "number" ? newcomer : null;
  untick();
});

on($("#table"), "click", ({ target }) => {
  const id = idIn(target.closest("[data-id]")?.dataset.id);
  if (!id || target.closest("[data-do], [data-fetch]")) return;
  if (target.matches(".mark")) return tick(id);
  if (target.matches(".fold")) {
    if (!toggledBenches.delete(id)) toggledBenches.add(id);
    fold();
    dropThoseOutOfSight();
    return paint();
  }
  ticked.clear();
  moveTo(id);
});

$("#table").addEventListener(
  "toggle",
  () => {
    dropThoseOutOfSight();
    paint();
  },
  { capture: true },
);
