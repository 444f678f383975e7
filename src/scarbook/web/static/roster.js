// Importing from the GM's screen: drop, choose or paste; see the preview; confirm.

import { fetchDialog } from "./dialogs.js";
import { $, $$, make, maybe, on } from "./dom.js";
import { sendFrom } from "./forms.js";
import { previewer } from "./server.js";
import { wordsOf } from "./words.js";

const preview = previewer();
const listing = previewer();
/** @type {WeakMap<HTMLFormElement, Map<string, string>>} For each form, the contents of its files by name, as they were when they were chosen. */
const chosen = new WeakMap();
/** @type {[Word[], SendOptions] | null} What the preview showed, with its rolls, is what the import does. */
let previewed = null;

/** @type {(blob: Blob) => Promise<string>} */
const base64 = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });

/**
 * @param {HTMLFormElement} form
 * @returns {Map<string, string>}
 */
function filesOf(form) {
  const files = chosen.get(form) ?? new Map();
  chosen.set(form, files);
  return files;
}

/**
 * @param {HTMLFormElement} form
 * @param {File[]} files
 */
async function addFiles(form, files) {
  for (const file of files) filesOf(form).set(file.name, await base64(file));
  $("[type=file]", form).value = ""; // Or choosing the same file again, mended, would go unnoticed.
  filesChanged(form);
}

/** @param {HTMLFormElement} form */
function listFiles(form) {
  /** @param {string} name */
  const token = (name) => {
    const onclick = () => filesOf(form).delete(name) && filesChanged(form);
    const button = make("button", { type: "button", className: "token", onclick }, `${name} ✕`);
    button.setAttribute("aria-label", `Remove ${name}`);
    return make("li", {}, button);
  };
  $("#chosen-files", form).replaceChildren(...[...filesOf(form).keys()].map(token));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<Files>}
 */
async function allFiles(form) {
  const cells = $("[name=cells]", form).value;
  const pasted = cells.trim() ? [["pasted.txt", await base64(new Blob([cells]))]] : [];
  return Object.fromEntries([...filesOf(form), ...pasted]);
}

/** @type {(files: Files, flags: Word[], verb?: string[]) => Word[][]} */
const importing = (files, flags, verb = ["import"]) => (Object.keys(files).length ? [[...verb, ...Object.keys(files), ...flags]] : []);

/** @param {HTMLFormElement} form */
const isForTheBook = (form) => !!maybe("#own-tables:checked", form);

/** @param {HTMLFormElement} form */
const boxesOf = (form) => $$("#who [name=who]", form);

/**
 * Offers each creature of the files with a tick. One that was unticked stays so.
 * @param {HTMLFormElement} form
 */
async function filesChanged(form) {
  listFiles(form);
  $(".strong", form).disabled = true;
  const files = await allFiles(form);
  for (const part of $$("[data-of-creatures]", form)) part.hidden = isForTheBook(form);
  const answers = await listing(isForTheBook(form) ? [] : importing(files, ["--list"]), files);
  if (!answers) return;
  const names = answers.at(0)?.lines?.map((line) => line.text) ?? [];
  const unticked = new Set(boxesOf(form).flatMap((box) => (box.checked ? [] : [box.value])));
  /** @type {(text: string, box: Partial<HTMLInputElement>) => HTMLElement} */
  const tick = (text, box) => make("label", {}, make("input", { type: "checkbox", ...box }), ` ${text}`);
  const ticks = names.map((name) => tick(name, { name: "who", value: name, checked: !unticked.has(name) }));
  $("#who", form).hidden = names.length < 2;
  $("#who", form).replaceChildren(...(names.length < 2 ? [] : [tick("Everybody", { id: "everybody" }), ...ticks]));
  showPreview(form);
}

/** @param {HTMLFormElement} form */
async function showPreview(form) {
  $(".strong", form).disabled = true;
  const ticked = boxesOf(form).filter((box) => box.checked);
  const isEverybody = ticked.length === boxesOf(form).length;
  for (const box of $$("#everybody", form)) Object.assign(box, { checked: isEverybody, indeterminate: !isEverybody && ticked.length > 0 });
  const only = isEverybody ? [] : ticked.flatMap((box) => ["--only", [box.value]]);
  const files = await allFiles(form);
  const ofCreatures = isEverybody || ticked.length ? importing(files, [...only, ...wordsOf(form)]) : [];
  const commands = isForTheBook(form) ? importing(files, [], ["book", "import"]) : ofCreatures;
  const answers = await preview(commands, files);
  if (!answers) return;
  const answer = answers.at(0) ?? { ok: false };
  previewed = [commands[0], { files, rolled: answer.rolls?.map((roll) => roll.result) }];
  const outcome = $("#outcome", form);
  outcome.value = answer.error ?? answer.lines?.map((line) => line.text).join("\n") ?? "";
  outcome.hidden = !outcome.value;
  outcome.classList.toggle("problem", !answer.ok);
  outcome.scrollTop = answer.ok && !isForTheBook(form) ? outcome.scrollHeight : 0; // A roster's sum, and what was not used, come last.
  $(".strong", form).disabled = !answer.ok;
}

const opened = async () => (maybe("#dialog[open] #roster") || (await fetchDialog("roster")) ? maybe("#roster") : null);

on(document, "click", ({ target }) => target.matches("#choose-files") && $("#roster [type=file]").click());

on(document, "input", ({ target }) => {
  const form = target.closest("#roster");
  if (!form) return;
  if (target.matches("[type=file]")) addFiles(form, [...(target.files ?? [])]);
  else if (target.matches("[name=cells], [name=holding]")) filesChanged(form);
  else {
    for (const box of target.matches("#everybody") ? boxesOf(form) : []) box.checked = target.matches(":checked");
    showPreview(form);
  }
});

on(document, "submit", async (event) => {
  const form = event.target;
  if (!form.matches("#roster")) return;
  event.preventDefault();
  $(".strong", form).disabled = true;
  if (!previewed || !(await sendFrom(form, ...previewed)).ok) showPreview(form);
});

document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", async (event) => {
  const files = [...(event.dataTransfer?.files ?? [])]; // The event's own list is emptied once it is over.
  if (!files.length) return;
  event.preventDefault();
  const form = await opened();
  if (form) addFiles(form, files);
});

on(document, "paste", async (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (event.target.closest("input, textarea") || !text.trim().includes("\n")) return;
  const form = await opened();
  if (!form) return;
  $("[name=cells]", form).value = text;
  filesChanged(form);
});
