// The amount under the order: who deals it, what it would do, and sending it.

import { openForm, say } from "./dialogs.js";
import { $, $$, idIn, maybe, nameOf, revert } from "./dom.js";
import { turn, when } from "./live.js";
import { pickedCard, putDown } from "./moves.js";
import { send } from "./outbox.js";
import { targets, untick } from "./selection.js";
import { previewer } from "./server.js";
import { wordsOf } from "./words.js";

const [form, box, by, healButton] = [$("#blow"), $("#amount"), $("#by"), maybe("#heal")];
const preview = previewer();
/** @type {{ id: Id | null, turn: string } | null} The GM's own choice of who deals it, which holds for that turn. */
let chosenSource = null;
/** @type {{ id: Id | null, turn: string } | null} Whose turn it was when the amount was begun. */
let begunIn = null;
let isAimedAtHeal = false;

const hasPlus = () => /^\s*[+＋]/.test(box.value);
const amount = () => box.value.trim().replace(/^[+＋\-－−–]/, "");

function source() {
  const now = { id: idIn($("#top").dataset.acting), turn: turn() };
  begunIn = box.value ? (begunIn ?? now) : null;
  const { id: acting, turn: meant } = begunIn ?? now;
  const id = chosenSource?.turn === meant ? chosenSource.id : acting && targets().includes(acting) ? null : acting;
  return [...by.options].some((option) => idIn(option.value) === id) ? id : null;
}

/**
 * @param {string} verb
 * @returns {Word[]}
 */
function command(verb) {
  if (verb === "heal") return ["heal", ...targets(), amount()];
  const dealer = source();
  return ["damage", ...targets(), amount(), ...(dealer ? ["--by", dealer] : []), ...wordsOf(form)];
}

/**
 * @param {Answer} [main]
 * @param {Answer} [ifHealed]
 */
function showEffects(main, ifHealed) {
  const lead = /d/i.test(box.value) ? "e.g. " : "";
  /** @type {(answer: Answer | undefined, name: string, label: string) => string} */
  const told = (answer, name, label) => (answer?.effects && Object.hasOwn(answer.effects, name) ? label + lead + answer.effects[name] : "");
  for (const row of $$("#table .row")) {
    $(".preview", row).value = told(main, row.dataset.name, "");
    $(".if-healed", row).value = told(ifHealed, row.dataset.name, "or healed: ");
    row.classList.toggle("previewed", !!row.querySelector(":is(.preview, .if-healed):not(:empty)"));
  }
}

async function update() {
  const heals = hasPlus() || isAimedAtHeal;
  by.value = String(source() ?? "");
  $("#targets").textContent = targets().length ? `→ ${targets().map(nameOf).join(", ")}` : "Select somebody";
  $("#damage").disabled = hasPlus();
  healButton?.classList.toggle("strong", heals);
  showEffects();
  const verbs = heals ? ["heal"] : ["damage", ...(healButton ? ["heal"] : [])];
  const answers = await preview(amount() && targets().length && !pickedCard() ? verbs.map(command) : []);
  if (answers) showEffects(...answers);
}

function clear() {
  putDown();
  box.value = "";
  $$("[data-usual]", form).forEach(revert);
  update();
}

/** @param {string} verb */
async function deal(verb) {
  if (!amount()) return box.focus();
  if (!targets().length) return say("Nobody is selected. Click a row, or press j.", "problem");
  const answered = send(command(verb));
  // At once, so that a second Enter has nothing to send.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  clear();
  const tickAgain = untick();
  const { ok, isRepeat } = await answered;
  if (!ok && !isRepeat) tickAgain();
}

$("#every-flag").addEventListener("click", async () => {
  const choices = $$("[data-usual]", form).map((it) => [it.dataset.flag.slice(2), it.value]);
  const begun = { amount: amount(), by: source() ?? "", ...Object.fromEntries(choices) };
  if (await openForm(hasPlus() ? "heal" : "damage", targets(), begun)) clear();
});

box.addEventListener("keydown", (event) => {
  if (event.key === "Escape") clear();
  if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
  event.preventDefault();
  deal(hasPlus() ? "heal" : "damage");
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter instanceof HTMLButtonElement) deal(event.submitter.value);
});

form.addEventListener("input", ({ target }) => {
  if (target === by) chosenSource = { id: idIn(by.value), turn: begunIn?.turn ?? turn() };
  isAimedAtHeal = false;
  update();
});

for (const [type, isAimed] of Object.entries({ pointerenter: true, focus: true, pointerleave: false, blur: false })) {
  healButton?.addEventListener(type, () => {
    isAimedAtHeal = isAimed;
    update();
  });
}

when("selected", update);
