// The command bar, with completion and history.

import { $, $$, make, on } from "./dom.js";
import { send } from "./outbox.js";
import { answerIn, request, withQuery } from "./server.js";

const line = $("#line");
const list = $("#suggestions");
/** @type {string[]} */
const history = [];
let recalled = 0;
/** @type {{ typed: string | null, begun: string, suggestions: Suggestion[] }} */
let offer = { typed: null, begun: "", suggestions: [] };
let active = -1;
/** @type {AbortController | undefined} */
let asking;

/** @param {Suggestion[]} suggestions */
function show(suggestions, index = -1) {
  active = index;
  list.replaceChildren(
    ...suggestions.map(({ word, about }, n) => {
      const item = make("li", { id: `suggestion-${n}` }, make("code", {}, word), make("small", {}, about));
      item.setAttribute("role", "option");
      item.setAttribute("aria-selected", String(n === index));
      return item;
    }),
  );
  list.hidden = !suggestions.length;
  line.setAttribute("aria-expanded", String(!list.hidden));
  line.setAttribute("aria-activedescendant", index < 0 ? "" : `suggestion-${index}`);
}

async function suggest() {
  const typed = line.value;
  asking?.abort();
  /** @type {Completions | null} */
  const found = answerIn(await request(withQuery("complete", { line: typed }), { stop: (asking = new AbortController()) }));
  if (typed !== line.value || document.activeElement !== line || !found?.suggestions) return;
  offer = { typed, ...found };
  show(typed ? offer.suggestions : []);
}

/** @param {number} index */
function accept(index) {
  const { typed, begun, suggestions } = offer;
  if (typed !== line.value || !suggestions[index]) return;
  line.value = `${typed.slice(0, typed.length - begun.length)}${suggestions[index].word} `;
  suggest();
}

/** @param {number} by */
function recall(by) {
  recalled = Math.min(history.length, Math.max(0, recalled + by));
  line.value = history[recalled] ?? "";
}

line.addEventListener("input", suggest);
line.addEventListener("blur", () => show([]));
line.addEventListener("keydown", async (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const count = list.children.length;
  if (by) {
    event.preventDefault();
    if (list.hidden) recall(by);
    else show(offer.suggestions, active < 0 && by < 0 ? count - 1 : (active + by + count) % count);
  } else if (event.key === "Enter" && active >= 0) {
    event.preventDefault();
    accept(active);
  } else if (event.key === "Tab" && !event.shiftKey && line.value) {
    event.preventDefault();
    if (offer.typed !== line.value) await suggest();
    accept(Math.max(0, active));
  }
});

on(list, "pointerdown", (event) => {
  event.preventDefault(); // Keeps the focus in the bar.
  accept($$("li", list).findIndex((item) => item.contains(event.target)));
});

$("#bar").addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = line.value.trim();
  if (!typed) return line.blur();
  line.value = "";
  show([]);
  recalled = history.push(typed);
  if ((await send(typed)).error) line.value ||= typed;
});
