// When an offer is taken, the others move. A second press on that spot must not take one of them.

import { $$ } from "./dom.js";
import { when } from "./live.js";

const REST = 1200; // Milliseconds.
let shown = "";
/** @type {number | undefined} */
let timer;

/** @param {string} key Gives whether an offer has this key. */
export function takeOfferByKey(key, isHeld = false) {
  const button = $$(".offer button").find((it) => it.getAttribute("aria-keyshortcuts") === key);
  if (!isHeld && !document.body.matches(".offers-shifted")) button?.click();
  return !!button;
}

when("drawn", () => {
  const now = $$(".offer button").map((it) => it.dataset.do ?? it.dataset.fetch).join();
  if (shown && now && now !== shown) {
    document.body.classList.add("offers-shifted");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove("offers-shifted"), REST);
  }
  shown = now;
});
