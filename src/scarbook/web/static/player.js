// A phone or the TV. With a team's link it also has the keypad.

import { preview, say, send, showDialog } from "./commands.js";
import { $, goLive, refresh } from "./live.js";

const amount = $("#amount");
const who = () => $("#members :checked")?.value ?? "";
let previews = 0;

async function type(digits) {
  amount.value = digits.replace(/^0+/, "").slice(0, 6);
  const mine = ++previews;
  if (!amount.value) return say("");
  const [hit, healed] = await Promise.all(["damage", "heal"].map((verb) => preview([verb, who(), amount.value])));
  const told = (label, answer) => Object.values(answer.effects ?? {}).map((effect) => `${label}: ${effect}.`);
  if (mine === previews) say([...told("Damage", hit), ...told("Heal", healed)].join(" "));
}

async function give(verb) {
  const digits = amount.value;
  if (!digits) return;
  type(""); // At once, so that a second tap has nothing to send.
  if (!(await send([verb, who(), digits]))) amount.value ||= digits;
}

const KEYS = {
  damage: () => give("damage"),
  heal: () => give("heal"),
  switch: () => showDialog($("#switches").innerHTML),
  clear: () => type(""),
  erase: () => type(amount.value.slice(0, -1)),
};

$("#keypad")?.addEventListener("click", ({ target }) => {
  if (target.dataset.digit) type(amount.value + target.dataset.digit);
  else if (target.matches("input")) type(amount.value);
  else KEYS[target.id]?.();
});

document.addEventListener("change", ({ target }) => {
  if (target.id !== "me") return;
  localStorage.setItem("me", target.value);
  refresh();
});

goLive({ asks: () => ({ me: localStorage.getItem("me") ?? "" }) });
if (localStorage.getItem("me")) refresh();
