// Importing from the GM's screen: drop, choose or paste; see the preview; confirm.

import { fetchDialog } from "./dialogs.js";
import { $, make } from "./dom.js";
import { sendFrom, wordsOf } from "./forms.js";
import { previewer } from "./server.js";

const preview = previewer();
/** For each form, the contents of its files by name, as they were when they were chosen. */
const chosen = new WeakMap();
/** What the preview showed, with its rolls, is what the import does. */
let previewed = null;

const base64 = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });

function filesOf(form) {
  if (!chosen.has(form)) chosen.set(form, new Map());
  return chosen.get(form);
}

async function addFiles(form, files) {
  for (const file of files) filesOf(form).set(file.name, await base64(file));
  form.elements.files.value = ""; // Or choosing the same file again, mended, would go unnoticed.
  showPreview(form);
}

function listFiles(form) {
  const token = (name) => {
    const onclick = () => filesOf(form).delete(name) && showPreview(form);
    const button = make("button", { type: "button", className: "token", onclick }, `${name} ✕`);
    button.setAttribute("aria-label", `Remove ${name}`);
    return make("li", {}, button);
  };
  $("#chosen-files", form).replaceChildren(...[...filesOf(form).keys()].map(token));
}

async function showPreview(form) {
  listFiles(form);
  $(".strong", form).disabled = true;
  const cells = form.elements.cells.value;
  const pasted = cells.trim() ? [["pasted.txt", await base64(new Blob([cells]))]] : [];
  const files = Object.fromEntries([...filesOf(form), ...pasted]);
  const command = ["import", ...Object.keys(files), ...wordsOf(form)];
  const answers = await preview(Object.keys(files).length ? [command] : [], files);
  if (!answers) return;
  const [answer = {}] = answers;
  previewed = [command, { files, rolled: answer.rolls?.map((roll) => roll.result) }];
  const outcome = $("#outcome", form);
  outcome.value = answer.error ?? answer.lines?.map((line) => line.text).join("\n") ?? "";
  outcome.hidden = !outcome.value;
  outcome.classList.toggle("problem", !answer.ok);
  outcome.scrollTop = answer.ok ? outcome.scrollHeight : 0; // The sum, and what was not used, come last.
  $(".strong", form).disabled = !answer.ok;
}

const opened = async () => ($("#dialog[open] #roster") || (await fetchDialog("roster")) ? $("#roster") : null);

document.addEventListener("click", ({ target }) => target.matches("#choose-files") && target.form.elements.files.click());

document.addEventListener("input", ({ target }) => {
  if (target.matches("#roster [type=file]")) addFiles(target.form, [...target.files]);
  else if (target.closest("#roster")) showPreview(target.form);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("#roster")) return;
  event.preventDefault();
  $(".strong", form).disabled = true;
  if (!(await sendFrom(form, ...previewed)).ok) showPreview(form);
});

document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", async (event) => {
  const files = [...event.dataTransfer.files]; // The event's own list is emptied once it is over.
  if (!files.length) return;
  event.preventDefault();
  const form = await opened();
  if (form) addFiles(form, files);
});

document.addEventListener("paste", async (event) => {
  const text = event.clipboardData.getData("text");
  if (event.target.closest("input, textarea") || !text.trim().includes("\n")) return;
  const form = await opened();
  if (!form) return;
  form.elements.cells.value = text;
  showPreview(form);
});
