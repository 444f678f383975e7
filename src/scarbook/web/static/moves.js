// The moves of whoever has the turn: picking one, its odds against the selected, and using it.

import { openForm, say } from "./dialogs.js";
import { $, $$, idIn, nameOf, on } from "./dom.js";
import { announce, revision, turn, when } from "./live.js";
import { send } from "./outbox.js";
import { choices, targets, ticks, untick } from "./selection.js";
import { answerIn, request, withQuery } from "./server.js";

const BETWEEN_DIGITS = 3000; // Milliseconds. After that, another digit is a change of mind.
const box = $("#amount");
/** @type {number | null} When the digit that is in the box picked a move. */
let digitAt = null;
/** @type {{ name: string, turn: string, choices: number } | null} It holds only for the turn in which it was picked. */
let picked = null;
/** @type {{ asked: string, moves: Outlooks }} */
let known = { asked: "", moves: {} };

const user = () => idIn($("#top").dataset.acting);
const cards = () => $$("#moves .move");
const question = () => `${revision()} ${targets().join()}`;

export const pickedCard = () => (picked?.turn === turn() ? cards().find((it) => it.dataset.move === picked?.name) : undefined);

/**
 * Null if it still needs somebody. One who was selected before it was picked must be one whom it is for.
 * @param {MoveCard} card
 */
function targetsOf(card) {
  const { aims, meantFor = "null", usualTarget } = card.dataset;
  if (aims === "itself") return [];
  if (aims === "every ally") return ticks();
  if (aims === "every enemy") return ticks().filter((id) => id !== user());
  /** @type {Id[] | null} */
  const likely = JSON.parse(meantFor);
  const isMeant = !likely || ticks().length || (card === pickedCard() && choices() !== picked?.choices);
  const named = targets().filter((id) => (isMeant || likely?.includes(id)) && (aims === "anybody" || id !== user()));
  if (named.length || (aims === "anybody" && !likely)) return named;
  return usualTarget ? [Number(usualTarget)] : null;
}

/**
 * What a move would do to each whom it would fall on.
 * @param {MoveCard} card
 */
function outlooksOf(card) {
  const isKnown = known.asked === question() && Object.hasOwn(known.moves, card.dataset.move);
  const all = isKnown ? Object.entries(known.moves[card.dataset.move]) : [];
  const named = targetsOf(card) ?? [];
  if (!named.length && card.dataset.aims !== "every enemy") return new Map();
  /** @param {Id} id */
  const isEnemy = (id) => isFoe(id) !== isFoe(user());
  return new Map(all.filter(([id]) => (named.length ? named.includes(Number(id)) : isEnemy(Number(id)))));
}

/** @type {(id: Id | null) => boolean} */
const isFoe = (id) => $$(`#table .foe[data-id="${id}"]`).length > 0;

function paint() {
  const card = pickedCard();
  for (const each of cards()) {
    const [only, ...others] = outlooksOf(each).values();
    each.setAttribute("aria-pressed", String(each === card));
    const shown = others.length || each.dataset.barred ? undefined : only;
    $("small", each).textContent = shown?.brief ?? $("small", each).dataset.brief ?? "";
    $("small", each).title = shown?.full ?? "";
  }
  const named = card && targetsOf(card);
  $("#table").classList.toggle("for-a-move", !!card);
  const outlooks = card && !card.dataset.barred ? outlooksOf(card) : new Map();
  for (const row of $$("#table .row")) {
    $(".attempt", row).value = outlooks.get(row.dataset.id)?.full ?? "";
    row.classList.toggle("aimed-at", outlooks.has(row.dataset.id) || !!named?.includes(Number(row.dataset.id)));
  }
  $("#blow").classList.toggle("for-a-move", !!card);
  $("#use").hidden = $("#use-how").hidden = !card;
  $("#card").hidden = !card;
  if (!card) return;
  const { about = "", left = "" } = card.dataset;
  $("#card span").textContent = about.replace(/Left to the GM: .*/, "");
  $("#card b").textContent = left && `Left to you: ${left}`;
  const on = named?.length ? ` on ${named.map(nameOf).join(", ")}` : card.dataset.aims?.startsWith("every") ? ` on ${card.dataset.aims}` : "";
  $("#use").textContent = named ? `Use ${card.dataset.move}${on} ⏎` : `Select a target for ${card.dataset.move}`;
}

async function update() {
  if (picked && !pickedCard()) {
    picked = null;
    dropOldDigit();
    setTimeout(dropOldDigit, BETWEEN_DIGITS); // Until then it may be the first of an amount.
    return announce("selected");
  }
  paint();
  const asked = question();
  if (!cards().length || known.asked === asked) return;
  /** @type {{ ok: boolean, moves?: Outlooks } | null} */
  const answer = answerIn(await request(withQuery("outlooks", targets().map((id) => ["who", id]))));
  if (asked !== question() || !answer?.moves) return;
  known = { asked, moves: answer.moves };
  paint();
}

/**
 * Its number waits in the box, where a second digit makes an amount of it.
 * @param {MoveCard} card
 */
function pick(card, digit = "") {
  picked = { name: card.dataset.move, turn: turn(), choices: choices() };
  box.value = digit;
  digitAt = digit ? Date.now() : null;
  say(card.dataset.barred ?? "");
  announce("selected");
}

function dropDigit() {
  if (digitAt === null) return;
  [digitAt, picked, box.value] = [null, null, ""];
  announce("selected");
}

const dropOldDigit = () => Date.now() - (digitAt ?? 0) >= BETWEEN_DIGITS && dropDigit();

/** @param {string} digit Gives whether a move has this number. */
export function pickByNumber(digit) {
  if (/^[0-9]$/.test(digit)) dropOldDigit();
  const card = box.value === "" && /^[1-9]$/.test(digit) ? cards()[Number(digit) - 1] : undefined;
  if (card) pick(card, digit);
  return !!card;
}

export function putDown() {
  if (!picked) return dropDigit();
  [picked, digitAt, box.value] = [null, null, ""];
  announce("selected");
}

export async function usePicked() {
  const [card, by] = [pickedCard(), user()];
  if (!card || !by) return;
  const named = targetsOf(card);
  if (!named) return say(`Select whom ${card.dataset.move} is for: click a row, or press j.`, "problem");
  const answered = send(["use", by, [card.dataset.move], ...named]);
  putDown(); // At once, so that a second Enter has nothing to send.
  const tickAgain = untick();
  const { ok, isRepeat } = await answered;
  if (!ok && !isRepeat) tickAgain();
}

on($("#moves"), "click", ({ target }) => {
  const card = target.closest(".move");
  if (card === pickedCard()) putDown();
  else if (card) pick(card);
});

$("#use").addEventListener("click", usePicked);
$("#use-how").addEventListener("click", () => {
  const card = pickedCard();
  if (!card) return;
  openForm("use", targetsOf(card) ?? [], { who: user() ?? "", move: card.dataset.move });
  putDown();
});

box.addEventListener("focus", () => {
  picked = digitAt = null;
  announce("selected");
});

when("selected", update);
when("given", dropDigit); // Whoever goes on to something else, such as the next turn, has left it.
