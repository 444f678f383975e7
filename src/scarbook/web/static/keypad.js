// A team's keypad.

import { actor, chooseActor, drawActs, showsMoves, turnTo } from "./acts.js";
import { isCutShort } from "./cut_short.js";
import { say, showDialog } from "./dialogs.js";
import { $, $$, idIn, maybe, morph, nameOf, on } from "./dom.js";
import { revision, when } from "./live.js";
import { knownRevision, send } from "./outbox.js";
import { previewer } from "./server.js";

const amount = $("output#amount");
const preview = previewer();
/** @type {Id | null} Whom the player has tapped. Until they do, the keypad is for whoever is in the battle. */
let tapped = null;
/** @type {Id | null} Whom the digits were typed for, whatever has happened since. */
let typedFor = null;
/** @type {Id | null} Whom the player has switched in, for as long as they stay in. */
let sentIn = null;
/** @type {string | null} The newest entry of the log, as last drawn. */
let latest = null;

function target() {
  const id = typedFor ?? tapped ?? sentIn ?? idIn($("#members").dataset.usual);
  return maybe(`#members [data-id="${id}"]`) ? id : null;
}

async function update() {
  drawActs(!!amount.value);
  const chosen = showsMoves() ? actor() : target();
  for (const radio of $$("#members input")) radio.checked = idIn(radio.value) === chosen;
  for (const state of $$("#states > *")) state.hidden = idIn(state.dataset.of) !== chosen;
  if (!amount.value && maybe("#said:empty") && causeOfOffers()) say(causeOfOffers());
  const id = target();
  const commands = amount.value && id ? ["damage", "heal"].map((verb) => [verb, id, amount.value]) : [];
  const [hit, healed] = (await preview(commands)) ?? [];
  /** @type {(label: string, answer: Answer) => string[]} */
  const told = (label, answer) => Object.values(answer.effects ?? {}).map((effect) => `${label}: ${effect}.`);
  if (hit && !maybe("#said.problem")) say([`${nameOf(target())}.`, ...told("Damage", hit), ...told("Heal", healed)].join(" "));
}

/** @param {string} digits */
function type(digits) {
  amount.value = digits.replace(/^0+/, "").slice(0, 6);
  typedFor = amount.value ? (typedFor ?? target()) : null;
  say("");
  update();
}

/** @param {"damage" | "heal"} verb */
async function give(verb) {
  const [digits, id] = [amount.value, target()];
  if (!digits) return;
  if (!id) return say("Tap who it is for.", "problem");
  type(""); // At once, so that a second tap has nothing to send.
  await send([verb, id, digits]);
}

/** @param {import("./acts.js").Tab} tab */
function show(tab) {
  if (document.body.dataset.tab === "table") openSheet(null);
  turnTo(tab);
  type("");
}

/** @param {string | null} id With none, the table goes back to its top. */
function openSheet(id) {
  for (const sheet of $$(".sheets details")) sheet.toggleAttribute("open", sheet.dataset.key === id);
  $("#table").scrollTop = maybe(".sheets [open]")?.offsetTop ?? 0;
}

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  damage: () => give("damage"),
  heal: () => give("heal"),
  switch: () => showDialog($("#switches").innerHTML),
  "to-acts": () => show("acts"),
  "to-pad": () => show("pad"),
  "to-table": () => show("table"),
  clear: () => type(""),
  erase: () => type(amount.value.slice(0, -1)),
};

on(document, "click", ({ target: key }) => {
  if (!key.closest("#keypad, #members, #said")) return;
  if (key.dataset.digit) type(amount.value + key.dataset.digit);
  else if (key.matches("#said") && !isCutShort(key)) say("");
  else if (key.matches("#members input")) {
    if (showsMoves()) chooseActor(idIn(key.value));
    else [tapped, typedFor] = [idIn(key.value), null];
    type(amount.value);
    if (document.body.dataset.tab === "table") openSheet(key.value);
  } else KEYS[key.id || (key.getAttribute("value") ?? "")]?.();
});

/** @param {Element | null} entry */
const textOf = (entry) => entry?.firstChild?.textContent?.trim() ?? "";
/** While an offer is open, what brought it stays above it. */
const causeOfOffers = () => (maybe("#offers:not([hidden])") ? textOf(maybe("#table .told[data-offers]")) : "");

/** What somebody else has done since takes the place of the player's own last result. */
function tellTheLatest() {
  const [now = "", ...earlier] = $$("#table .told").map(textOf);
  // After an undo, the newest entry is no news.
  const isNews = latest !== null && now !== latest && earlier.includes(latest) && !$("#said").textContent?.includes(now);
  latest = now;
  if (isNews && !amount.value && !maybe("#said.problem, #dialog[open]")) say(causeOfOffers() || now);
}

when("drawn", () => {
  tellTheLatest();
  if (revision() === knownRevision() && !maybe(`#members [data-id="${sentIn}"][data-fielded]`)) sentIn = null;
  const offered = maybe("#dialog[open] .switches");
  if (offered) morph(offered, $("#switches .switches").cloneNode(true));
  update();
});
when("done", ({ command: [verb, , newcomer] }) => {
  if (verb !== "switch") return;
  [tapped, sentIn] = [null, typeof newcomer === "number" ? newcomer : null];
  update();
});
