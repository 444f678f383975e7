// Nobody can scroll a TV. So the order follows the turn, and any other long list turns its own pages.

import { $, $$, maybe } from "./dom.js";
import { turn, when } from "./live.js";

const PAGE = 8000; // Milliseconds.
const LEFT_ALONE = 60_000; // After somebody has shown that they can scroll.
let followed = "";
let touchedAt = -Infinity;

/** @param {Element} list */
const scrolls = (list) => getComputedStyle(list).overflowY === "auto" && list.scrollHeight > list.clientHeight + 1;
/** @type {(row: Element, list: Element) => number} */
const depthOf = (row, list) => row.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientTop;

/** @param {Element} table A phone's. */
const isBeingRead = (table) => maybe("details[open]", table) || depthOf($(".beside", table), table) < 0 || performance.now() - touchedAt < PAGE;

/** With the row before it, if there is room for that and for those to come. */
function showTheTurn() {
  const row = maybe("#table .has-turn");
  if (followed && !$("#top").dataset.round) [followed, $("#table").scrollTop] = ["", 0];
  const list = row && [row.parentElement, $("#table")].find((it) => it && scrolls(it));
  if (!row || !list) return;
  const isOnTv = list === row.parentElement;
  const now = `${turn()} ${list.clientHeight}`;
  const isNew = now !== followed;
  followed = now;
  if (!isOnTv && (!isNew || isBeingRead(list))) return;
  const hasRoom = list.clientHeight > 4 * row.offsetHeight;
  list.scrollTop += depthOf((hasRoom && row.previousElementSibling) || row, list);
}

function turnThePages() {
  if (performance.now() - touchedAt < LEFT_ALONE) return;
  for (const list of $$("#table .rows").filter((it) => scrolls(it) && !maybe(".has-turn", it))) {
    const unseen = [...list.children].find((row) => depthOf(row, list) + row.clientHeight > list.clientHeight + 2);
    list.scrollTop = unseen ? list.scrollTop + depthOf(unseen, list) : 0;
  }
}

for (const type of ["wheel", "touchmove"]) addEventListener(type, () => (touchedAt = performance.now()), { passive: true });
when("drawn", showTheTurn);
new ResizeObserver(showTheTurn).observe($("#table"));
setInterval(turnThePages, PAGE);
