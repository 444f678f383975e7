// The keys of the offers on the GM's screen. Each offer keeps its own for as long as it is open.

import { say } from "./dialogs.js";
import { $$, make } from "./dom.js";
import { when } from "./live.js";
import "./offers.js";

export const OFFER_KEYS = ["z", "x", "c", "v"];
/** @type {Map<string, string>} By what an offer's button does, its key. */
let keys = new Map();
/** @type {string[]} Those that were free when the offers last changed. */
let reused = [];

/** @param {HTMLElement} button */
const idOf = (button) => button.dataset.do ?? button.dataset.fetch ?? "";

when("drawn", () => {
  const [buttons, before] = [$$(".offer button"), keys];
  keys = new Map([...before].filter(([id]) => buttons.some((it) => idOf(it) === id)));
  const free = OFFER_KEYS.filter((key) => ![...keys.values()].includes(key));
  if (keys.size !== before.size || keys.size !== buttons.length) reused = [...free];
  for (const button of buttons) {
    const key = keys.get(idOf(button)) ?? free.shift();
    if (!key) continue;
    keys.set(idOf(button), key);
    button.setAttribute("aria-keyshortcuts", key);
    button.prepend(make("kbd", {}, key), " ");
  }
});

/** @param {string} key A second press must not take the offer that has just come in its place. */
export function takeOffer(key) {
  const button = $$(".offer button").find((it) => it.getAttribute("aria-keyshortcuts") === key);
  if (!button) say(`No offer has the key ${key}.`);
  else if (!(reused.includes(key) && document.body.matches(".offers-shifted"))) button.click();
}
