// Putting the server's questions to the person: a doubt, or a roll of real dice.

import { $, $$, make, maybe } from "./dom.js";

const TIME_TO_READ = 600;
const dialog = $("#ask");
/** @type {number | undefined} */
let arming;

/** No choice can be made until the keys have been still for long enough to see the question. */
function holdBack() {
  const buttons = $$("#choices button");
  for (const button of buttons) button.disabled = true;
  $("#question").focus();
  clearTimeout(arming);
  arming = setTimeout(() => {
    for (const button of buttons) button.disabled = false;
    buttons[0].focus();
  }, TIME_TO_READ);
}

dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape" || !$("#asked-roll").hidden) return;
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && event.repeat) event.preventDefault();
  // Whoever types on has not seen the question.
  if (maybe("#choices :disabled") || (!isPress && event.key.length === 1)) holdBack();
});

/**
 * Resolves to the chosen value, or to null if the person backs out.
 * @param {string} question
 * @param {Record<string, string>} choices
 * @param {Roll} [roll]
 * @returns {Promise<string | null>}
 */
function show(question, choices, roll) {
  const values = [...Object.values(choices), null];
  const labels = [...Object.keys(choices), "Cancel"];
  $("#question").textContent = question;
  $("#asked-roll").hidden = !roll;
  Object.assign($("input", dialog), { value: "", min: roll?.lowest, max: roll?.highest, required: !!roll });
  $("#choices").replaceChildren(
    ...labels.map((label, index) => make("button", { value: String(index), formNoValidate: index > 0, className: index ? "" : "strong" }, label)),
  );
  dialog.returnValue = "";
  dialog.showModal();
  if (roll) $("input", dialog).focus();
  else holdBack();
  return new Promise((resolve) => (dialog.onclose = () => resolve(values[parseInt(dialog.returnValue)] ?? null)));
}

/** @type {(question: string, doubt: Doubt) => Promise<string | null>} */
export const askAboutDoubt = (question, doubt) => show(question, doubt.choices);

/** @type {(question: string, yes: string) => Promise<boolean>} */
export const askToConfirm = async (question, yes) => !!(await show(question, { [yes]: yes }));

/** @param {string} label Resolves to whether it is to be done again. */
export const askAboutRepeat = (label) => show(`You gave “${label}” again while the table was not answering. The first has been done.`, { "Once is enough": "", "Do it twice": "twice" });

/**
 * @param {string} question
 * @param {Roll} roll
 */
export async function askForRoll(question, roll) {
  const how = await show(question, { OK: "typed", "Roll it for me": "rolled" }, roll);
  if (how !== "rolled") return how ? $("input", dialog).valueAsNumber : null;
  /** @param {number} sides */
  const face = (sides) => 1 + Math.floor(Math.random() * sides);
  const faces = roll.dice.flatMap(([count, sides]) => Array.from({ length: Math.abs(count) }, () => Math.sign(count) * face(sides)));
  return faces.reduce((sum, each) => sum + each);
}
