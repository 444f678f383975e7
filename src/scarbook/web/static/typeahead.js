// What is typed or clicked while the turn is passing is meant for the turn that comes.
// So it waits, in sight, until the screen shows that turn.

import { $, $$, maybe, on } from "./dom.js";
import { when } from "./live.js";
import { asOf, doubtTheRepeat, isTurnPassing, showNotices } from "./outbox.js";

/** These mean the same on any turn. */
const TIMELESS = /^[nurjk /?]$/i;
/** @type {Record<string, string | undefined>} */
const SIGNS = { Enter: "⏎", Backspace: "⌫", ArrowDown: "↓", ArrowUp: "↑" };

/** @type {HeldInput[]} */
let held = [];
/** What was typed and cannot be taken, since a question or a refusal came first. */
let lost = "";
let isTaking = false;

const typed = () => held.map((it) => it.sign).join("");

function show() {
  const waiting = { className: "sending", text: `Waiting for the next turn: ${typed()}`, button: "Cancel", act: () => hold([]) };
  const dropped = { className: "problem", text: `Not taken: ${lost}`, button: "OK", act: () => lose("") };
  showNotices([...(lost ? [dropped] : []), ...(held.length ? [waiting] : [])]);
}

/** @param {HeldInput[]} inputs */
function hold(inputs) {
  held = inputs;
  show();
}

/** @param {string} text */
function lose(text) {
  lost = text;
  show();
}

function drop() {
  lost += typed();
  hold([]);
}

/** @param {string} key A browser does not type a key that a script has pressed. */
function press(key) {
  const isForField = (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  const field = document.activeElement;
  if (!isForField || !(field instanceof HTMLInputElement)) return;
  if (key === "Enter") return field.form?.requestSubmit();
  field.value = key.length === 1 ? field.value + key : key === "Backspace" ? field.value.slice(0, -1) : field.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function takeThem() {
  isTaking = true;
  while (held.length && !isTurnPassing() && !maybe("dialog[open], dialog[aria-busy]")) {
    const [next] = held.splice(0, 1);
    asOf(next.at, next.take);
  }
  isTaking = false;
  if (isTurnPassing()) hold(held);
  else drop();
}

on(
  document,
  "keydown",
  (event) => {
    const { key, target } = event;
    const isElsewhere = maybe("dialog[open]") || target.matches("input:not(#amount, .mark), select, textarea");
    if (maybe("#ask[open] #asked-roll[hidden]") && /^[^ ]$/.test(key)) lose(lost + key);
    if (isTaking || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (lost && key?.length === 1) lose("");
    if (key === "Escape") return hold([]);
    const sign = key?.length === 1 ? key : SIGNS[key];
    const begins = isTurnPassing() && key?.length === 1 && !TIMELESS.test(key) && !$("#amount").value;
    if (!sign || !(held.length || begins)) return;
    event.preventDefault();
    event.stopPropagation();
    doubtTheRepeat();
    if (!event.repeat) hold([...held, { sign, at: Date.now(), take: () => press(key) }]);
  },
  { capture: true },
);

on(
  document,
  "click",
  (event) => {
    const { target } = event;
    if (isTaking || !held.length || !target.closest("#table, #top, #blow")) return;
    event.preventDefault();
    event.stopPropagation();
    const row = target.closest("[data-id]")?.dataset.id;
    const again = () => (target.isConnected ? target : $$(`#table [data-id="${row}"]`)[0]);
    hold([...held, { sign: " (click) ", at: Date.now(), take: () => again()?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })) }]);
  },
  { capture: true },
);

when("drawn", takeThem);
when("turn kept", drop);
