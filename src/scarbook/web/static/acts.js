// On a team's phone: the tab with its moves, beside the one with the keypad.

import { $, $$, idIn, maybe, on, stored } from "./dom.js";
import { isTurnPassing } from "./outbox.js";

const hasDice = stored("localStorage", "real dice");
/** @type {"acts" | "pad"} */
let tab = "pad";
/** @type {Id | null} Whose moves the player has asked for, in this turn. */
let chosen = null;
let turnSeen = "";
/** A table that keeps only HP here is left on the keypad. */
let hasLookedAtMoves = false;

export const showsMoves = () => tab === "acts" && "takesTurns" in $("#members").dataset;
export const actor = () => (maybe(`#members [data-id="${chosen}"]`) ? chosen : idIn($("#members").dataset.acting || $("#members").dataset.usual));

/** @param {Id | null} id */
export function chooseActor(id) {
  chosen = id;
}

/** @param {"acts" | "pad"} to */
export function turnTo(to) {
  tab = to;
  hasLookedAtMoves ||= to === "acts";
}

/** @param {boolean} isTyping The moves come up with the team's turn, but not under a finger. */
export function drawActs(isTyping) {
  const { acting, round, takesTurns, hasMoves } = $("#members").dataset;
  if (turnSeen !== `${acting} ${acting && round}`) {
    [turnSeen, chosen] = [`${acting} ${acting && round}`, null];
    if (acting && !isTyping && (hasMoves !== undefined || hasLookedAtMoves)) tab = "acts";
  }
  $("#keypad").className = showsMoves() ? "on-acts" : "on-pad";
  $("#keypad .tabs").hidden = takesTurns === undefined;
  $("#to-acts").setAttribute("aria-pressed", String(showsMoves()));
  $("#to-pad").setAttribute("aria-pressed", String(!showsMoves()));
  for (const cards of $$("#acts .cards")) cards.hidden = idIn(cards.dataset.of) !== actor();
  const box = maybe("#real-dice");
  if (box && !box.disabled) box.checked = !!hasDice.get();
}

on($("#acts"), "change", ({ target }) => target.matches("#real-dice") && hasDice.set(target.checked));

// The same creature can have the next turn too, so its name alone does not tell the two apart.
on($("#acts"), "click", (event) => event.target.matches("#end-turn") && isTurnPassing() && event.stopPropagation());

// A second tap is a change of mind, unless the move is for several.
on($("#dialog"), "change", ({ target }) => {
  if (!target.matches(".targets input") || maybe(".targets[data-several]")) return;
  for (const box of $$(".targets input")) if (box !== target) box.checked = false;
});
