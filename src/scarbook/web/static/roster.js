// Importing from the GM's screen: drop, choose or paste; see the preview; confirm.

import { fetchDialog } from "./dialogs.js";
import { $, make, maybe, on } from "./dom.js";
import { sendFrom } from "./forms.js";
import { previewer } from "./server.js";
import { wordsOf } from "./words.js";

const preview = previewer();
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
  showPreview(form);
}

/** @param {HTMLFormElement} form */
function listFiles(form) {
  /** @param {string} name */
  const token = (name) => {
    const onclick = () => filesOf(form).delete(name) && showPreview(form);
    const button = make("button", { type: "button", className: "token", onclick }, `${name} ✕`);
    button.setAttribute("aria-label", `Remove ${name}`);
    return make("li", {}, button);
  };
  $("#chosen-files", form).replaceChildren(...[...filesOf(form).keys()].map(token));
}

/** @param {HTMLFormElement} form */
async function showPreview(form) {
  listFiles(form);
  $(".strong", form).disabled = true;
  const cells = $("[name=cells]", form).value;
  const pasted = cells.trim() ? [["pasted.txt", await base64(new Blob([cells]))]] : [];
  const files = Object.fromEntries([...filesOf(form), ...pasted]);
  const command = ["import", ...Object.keys(files), ...wordsOf(form)];
  const answers = await preview(Object.keys(files).length ? [command] : [], files);
  if (!answers) return;
  const answer = answers.at(0) ?? { ok: false };
  previewed = [command, { files, rolled: answer.rolls?.map((roll) => roll.result) }];
  const outcome = $("#outcome", form);
  outcome.value = answer.error ?? answer.lines?.map((line) => line.text).join("\n") ?? "";
  outcome.hidden = !outcome.value;
  outcome.classList.toggle("problem", !answer.ok);
  outcome.scrollTop = answer.ok ? outcome.scrollHeight : 0; // The sum, and what was not used, come last.
  $(".strong", form).disabled = !answer.ok;
}

const opened = async () => (maybe("#dialog[open] #roster") || (await fetchDialog("roster")) ? maybe("#roster") : null);

on(document, "click", ({ target }) => target.matches("#choose-files") && $("#roster [type=file]").click());

on(document, "input", ({ target }) => {
  const form = target.closest("#roster");
  if (!form) return;
  if (target.matches("[type=file]")) addFiles(form, [...(target.files ?? [])]);
  else showPreview(form);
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
  showPreview(form);
});
