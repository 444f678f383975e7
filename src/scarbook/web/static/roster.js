// Importing from the GM's screen: drop, choose or paste; see the preview; confirm.

import { fetchDialog, preview, send, wordsOf } from "./commands.js";
import { $ } from "./live.js";

let previews = 0;
let rolled = []; // What the preview showed is what the import does.

const base64 = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });

/** The command that the form stands for, and its files by name. */
async function request(form) {
  const { files, cells } = form.elements;
  const chosen = [...files.files, ...(cells.value.trim() ? [new File([cells.value], "pasted.txt")] : [])];
  const contents = await Promise.all(chosen.map(async (file) => [file.name, await base64(file)]));
  return [["import", ...chosen.map((file) => file.name), ...wordsOf(form)], Object.fromEntries(contents)];
}

async function showPreview(form) {
  const mine = ++previews;
  $(".strong", form).disabled = true;
  const [command, files] = await request(form);
  const answer = Object.keys(files).length ? await preview(command, files) : {};
  if (mine !== previews) return;
  rolled = answer.rolls?.map((roll) => roll.result) ?? [];
  const outcome = $("#outcome", form);
  outcome.value = answer.error ?? answer.lines?.map((line) => line.text).join("\n") ?? "";
  outcome.hidden = !outcome.value;
  outcome.classList.toggle("problem", !answer.ok);
  outcome.scrollTop = answer.ok ? outcome.scrollHeight : 0; // The sum, and what was not used, come last.
  $(".strong", form).disabled = !answer.ok;
}

async function openWith(fill) {
  if (!$("#dialog[open] #roster")) await fetchDialog("/roster");
  fill($("#roster").elements);
  showPreview($("#roster"));
}

document.addEventListener("input", ({ target }) => target.closest("#roster") && showPreview(target.form));

document.addEventListener("submit", async (event) => {
  if (!event.target.matches("#roster")) return;
  event.preventDefault();
  $(".strong", event.target).disabled = true;
  if (!(await send(...(await request(event.target)), rolled))) showPreview(event.target);
});

document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const dropped = new DataTransfer(); // The event's own list is emptied once it is over.
  for (const file of event.dataTransfer.files) dropped.items.add(file);
  openWith(({ files }) => (files.files = dropped.files));
});

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (event.target.closest("input, textarea") || !text.trim().includes("\n")) return;
  openWith(({ cells }) => (cells.value = text));
});
