// A team's keypad.

import { say, showDialog } from "./dialogs.js";
import { $, $$, idIn, morph, nameOf } from "./dom.js";
import "./forms.js";
import { revision, when } from "./live.js";
import { knownRevision, send } from "./outbox.js";
import { previewer } from "./server.js";

const amount = $("#amount");
const preview = previewer();
/** Whom the player has tapped. Until they do, the keypad is for whoever is in the battle. */
let tapped = null;
/** Whom the digits were typed for, whatever has happened since. */
let typedFor = null;
/** Whom the player has switched in, for as long as they stay in. */
let sentIn = null;

function target() {
  const id = typedFor ?? tapped ?? sentIn ?? idIn($("#members").dataset.usual);
  return $(`#members [data-id="${id}"]`) ? id : null;
}

async function update() {
  for (const radio of $$("#members input")) radio.checked = idIn(radio.value) === target();
  const commands = amount.value && target() ? ["damage", "heal"].map((verb) => [verb, target(), amount.value]) : [];
  const [hit, healed] = (await preview(commands)) ?? [];
  const told = (label, answer) => Object.values(answer.effects ?? {}).map((effect) => `${label}: ${effect}.`);
  if (hit && !$("#said.problem")) say([`${nameOf(target())}.`, ...told("Damage", hit), ...told("Heal", healed)].join(" "));
}

function type(digits) {
  amount.value = digits.replace(/^0+/, "").slice(0, 6);
  typedFor = amount.value ? (typedFor ?? target()) : null;
  say("");
  update();
}

async function give(verb) {
  const [digits, id] = [amount.value, target()];
  if (!digits) return;
  if (!id) return say("Tap who it is for.", "problem");
  type(""); // At once, so that a second tap has nothing to send.
  await send([verb, id, digits]);
}

const KEYS = {
  damage: () => give("damage"),
  heal: () => give("heal"),
  switch: () => showDialog($("#switches").innerHTML),
  clear: () => type(""),
  erase: () => type(amount.value.slice(0, -1)),
};

$("#keypad").addEventListener("click", ({ target: key }) => {
  if (key.dataset.digit) type(amount.value + key.dataset.digit);
  else if (key.matches("input")) {
    [tapped, typedFor] = [idIn(key.value), null];
    type(amount.value);
  } else KEYS[key.id]?.();
});

when("drawn", () => {
  if (revision() === knownRevision() && !$(`#members [data-id="${sentIn}"][data-fielded]`)) sentIn = null;
  const offered = $("#dialog[open] .switches");
  if (offered) morph(offered, $("#switches .switches").cloneNode(true));
  update();
});
when("done", ({ command: [verb, , newcomer] }) => {
  if (verb !== "switch") return;
  [tapped, sentIn] = [null, newcomer];
  update();
});
