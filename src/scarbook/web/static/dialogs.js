// The dialog, and the line that tells what came of a command.

import { $, $$, maybe, morph, parsed } from "./dom.js";
import { announce, when } from "./live.js";
import { answerIn, request, withQuery } from "./server.js";
import { takeAsUnchanged } from "./words.js";

const dialog = $("#dialog");

/**
 * @param {string} text
 * @param {"done" | "problem" | ""} tone Nothing for a plain remark.
 */
export function say(text, tone = "") {
  const inDialog = tone === "problem" && dialog.open;
  $("#dialog > .problem").textContent = inDialog ? text : "";
  maybe("#said")?.replaceChildren(inDialog ? "" : text);
  maybe("#said")?.setAttribute("class", inDialog ? "" : tone);
}

/** @param {string} html */
export function showDialog(html) {
  $("#dialog-body").replaceChildren(...parsed(html));
  $("#dialog > .problem").textContent = "";
  $$("[data-edits] [data-unit]:not([data-fresh])", dialog).forEach(takeAsUnchanged);
  dialog.classList.toggle("wide", !!maybe(".chart, #risk, .creature, .palette, .ways, .book, #book, #pick, #roster", dialog));
  if (!dialog.open) dialog.showModal();
  const fields = $$("#dialog-body > form > :is(label, .cells) :is(input[data-flag]:not([type=hidden]), select)");
  const needed = maybe("form.creature") ? null : fields.find((field) => !field.value && field.required);
  (needed ?? fields[0] ?? maybe("#dialog-body > form .strong, #narrow, #look-for"))?.focus();
  maybe("#dialog .dice input:focus")?.select();
  announce("opened");
  dialog.scrollTop = 0;
}

/** What is typed while a form is on its way is for its first field. */
let typedAhead = "";
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (dialog.hasAttribute("aria-busy") && key?.length === 1 && !ctrlKey && !metaKey) typedAhead += key;
});

/**
 * Resolves to whether it opened.
 * @param {string} path
 */
export async function fetchDialog(path) {
  dialog.setAttribute("aria-busy", "true");
  say("Opening…");
  typedAhead = "";
  const reply = await request(path);
  dialog.removeAttribute("aria-busy");
  say("");
  if (reply.status === 200) showDialog(reply.text);
  else say(answerIn(reply)?.error ?? "The table did not answer.", "problem");
  const field = typedAhead ? maybe("#dialog[open] input:is([data-flag], [type=search]):focus") : null;
  field?.setRangeText(typedAhead, 0, 0, "end");
  field?.dispatchEvent(new Event("input", { bubbles: true }));
  return reply.status === 200;
}

/**
 * @param {string} verb
 * @param {Id[]} selected
 * @param {Record<string, string | number>} begun By field, what is filled in.
 */
export function openForm(verb, selected, begun = {}) {
  return fetchDialog(withQuery("form", [["verb", verb], ...selected.map((id) => ["selected", id]), ...Object.entries(begun)]));
}

/** A dialog that shows the campaign, such as its house rules, follows it as the page does. */
export const liveDialog = () => maybe("#dialog[open] [data-source]");

let latest = 0;
when("drawn", async () => {
  const [shown, mine] = [liveDialog(), ++latest];
  if (!shown) return;
  const reply = await request(shown.dataset.source);
  if (reply.status === 200 && mine === latest) morph(shown, parsed(reply.text)[0]);
});
