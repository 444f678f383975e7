// On a team's phone: its tabs, and the one with its moves.

import { $, $$, idIn, maybe, on, stored } from "./dom.js";
import { isTurnPassing } from "./outbox.js";

/** @typedef {"acts" | "pad" | "table"} Tab */

const hasDice = stored("localStorage", "real dice");
/** @type {Tab} */
let tab = "pad";
/** @type {Id | null} Whose moves the player has asked for, in this turn. */
let chosen = null;
let turnSeen = "";
/** Whether a save or the like has been due in this turn. */
let wasDue = false;
/** A table that keeps only HP here is left on the keypad. */
let hasLookedAtMoves = false;

export const showsMoves = () => tab === "acts" && "takesTurns" in $("#members").dataset;
export const actor = () => (maybe(`#members [data-id="${chosen}"]`) ? chosen : idIn($("#members").dataset.acting || $("#members").dataset.usual));

/** @param {Id | null} id */
export function chooseActor(id) {
  chosen = id;
}

/** @param {Tab} to */
export function turnTo(to) {
  tab = to;
  hasLookedAtMoves ||= to === "acts";
}

/** @param {boolean} isTyping The moves come up with the team's turn, but not under a finger. */
export function drawActs(isTyping) {
  const { acting, round, takesTurns, hasMoves } = $("#members").dataset;
  if (turnSeen !== `${acting} ${acting && round}`) {
    [turnSeen, chosen, wasDue] = [`${acting} ${acting && round}`, null, false];
    if (acting && !isTyping && (hasMoves !== undefined || hasLookedAtMoves)) tab = "acts";
  }
  wasDue ||= !$("#due").hidden;
  document.body.classList.toggle("due-is-done", wasDue && !!$("#due").hidden);
  const shown = tab === "acts" && !showsMoves() ? "pad" : tab;
  document.body.dataset.tab = shown;
  $("#to-acts").hidden = takesTurns === undefined;
  for (const button of $$(".tabs button")) button.setAttribute("aria-pressed", String(button.id === `to-${shown}`));
  for (const cards of $$("#acts [data-of]")) cards.classList.toggle("shown", idIn(cards.dataset.of) === actor());
  const box = maybe("#real-dice");
  if (box && !box.disabled) box.checked = !!hasDice.get();
}

on($("#acts"), "change", ({ target }) => target.matches("#real-dice") && hasDice.set(target.checked));

// The same creature can have the next turn too, so its name alone does not tell the two apart.
on($("#ending"), "click", (event) => event.target.closest("#end-turn") && isTurnPassing() && event.stopPropagation());

// A second tap is a change of mind, unless the move is for several.
on($("#dialog"), "change", ({ target }) => {
  if (!target.matches(".targets input") || maybe(".targets[data-several]")) return;
  for (const box of $$(".targets input")) if (box !== target) box.checked = false;
});
