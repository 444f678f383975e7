// Adding by name: a creature in the short form, and a move in the long one.

import { fetchDialog, openForm, say } from "./dialogs.js";
import { $, $$, make, maybe, on, parsed } from "./dom.js";
import "./forms.js"; // Its listener reads a form before the one here clears it.
import { when } from "./live.js";
import { bestFor, holdsAName, pick, showPicks } from "./picker.js";
import { answerIn, previewer, request, withQuery } from "./server.js";
import { takeAsUnchanged, wordsOf } from "./words.js";

const preview = previewer();
const search = () => $("#pick .search input");
/** @type {{ field: HTMLInputElement, value: string }[]} What was last sent, until it is done. */
let sent = [];

async function showWhatItBrings() {
  const [form, output] = [$("#pick"), $("#brings")];
  const isPicked = holdsAName(search());
  const missing = $$("input, select, textarea", $(".cells", form)).find((it) => it.required && !it.value);
  $("#change-first").disabled = !isPicked || !!missing;
  const answers = await preview(isPicked && !missing ? [wordsOf(form)] : []);
  if (!answers) return;
  const [{ lines = [], error = "" } = {}] = answers;
  const hint = isPicked && missing ? `“${missing.previousElementSibling?.textContent}” is still needed.` : "";
  output.replaceChildren(...lines.map((it) => make("p", {}, it.text)), error, hint);
}

/** With `--from`, the long form shows the pick. Without it, what was typed is the name. */
function goOn(withPick = false) {
  const [form, box] = [$("#pick"), search()];
  const words = wordsOf(form);
  if (withPick) return fetchDialog(withQuery("form", { verb: "add", words: JSON.stringify(words) }));
  if (box.value.trim()) words.splice(words.indexOf("--from"), 2);
  return openForm("add", [], { name: box.value.trim(), words: JSON.stringify(words) });
}

when("opened", () => {
  if (!maybe("#pick")) return;
  showWhatItBrings();
  if (!search().value) search().focus();
});

/** @param {HTMLInputElement} box As in "3 zubat 18": a number before the name is the count, and one after it the level or tier. */
function takeNumbersOut(box) {
  const [, count, rest] = /^(\d+) ?[x×]? (.*)/.exec(box.value) ?? [];
  const [, name, digits] = /^(.*\S) (\d+)$/.exec(box.value) ?? [];
  const meant = name && !bestFor(box, box.value) && bestFor(box, name);
  if (count) {
    [$('#pick [name="--count"]').value, box.value] = [count, rest];
    showPicks(box);
  } else if (meant) {
    pick(box, meant);
    $("#pick .cells input").value = digits;
  }
}

on(document, "input", ({ target }) => {
  if (target.matches("#pick .search input")) takeNumbersOut(target);
  if (target.closest("#pick")) showWhatItBrings();
});
// The side follows the owner only after this has been heard.
on(document, "change", ({ target }) => target.matches("#pick select") && setTimeout(() => maybe("#pick") && showWhatItBrings()));

on(document, "click", ({ target }) => {
  if (target.matches("#own, #change-first")) goOn(target.id === "change-first");
});

on(document, "keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#pick .search input") || event.defaultPrevented || !search().value) return;
  event.preventDefault();
  goOn();
});

// At once, so that the next name can be typed while this one is on its way.
on(document, "submit", ({ target, submitter }) => {
  if (target.id !== "pick" || !submitter?.matches("[data-stays-open]")) return;
  const forOne = $$("input", target).filter((it) => it === search() || (!it.required && it.type === "text" && it.name !== "--encounter"));
  sent = forOne.map((field) => ({ field, value: field.value }));
  for (const field of forOne) field.value = "";
  search().focus();
  showPicks(search());
  showWhatItBrings();
});

// A refusal gives it back, unless the next has been begun.
when("refused", () => {
  if (sent.length && !sent.some(({ field }) => field.value)) for (const { field, value } of sent) field.value = value;
  sent = [];
});

when("done", ({ command: [verb] }) => {
  if (verb !== "add" || !maybe("#dialog[open] #pick")) return;
  $("#added").textContent = `✓ ${$("#said").textContent}`;
  sent = [];
});

when("picked", async (field) => {
  if (field.closest("#pick .search")) {
    // Always the same field, so that the same keys mean the same for every pick.
    $("#pick .cells input").focus();
    return $("#pick .cells input").select();
  }
  if (!field.closest("#move-search")) return;
  // Until its row has come the name stays in the box, from where it would be sent too.
  const name = field.value;
  const reply = await request(withQuery("move", { name }));
  if (!field.isConnected) return;
  if (reply.status !== 200) return say(answerIn(reply)?.error ?? "The table did not answer.", "problem");
  const [row] = parsed(reply.text);
  const label = row.getAttribute("aria-label");
  const isKnown = $$(".move-row:enabled").some((it) => it.getAttribute("aria-label") === label);
  say(isKnown ? `It knows ${label} already.` : "", "problem");
  if (!isKnown) $(".stacked > template").before(row);
  if (row instanceof HTMLElement) takeAsUnchanged(row);
  if (field.value.startsWith(name)) field.value = field.value.slice(name.length);
  if (field.value) showPicks(field);
  field.scrollIntoView({ block: "center" });
});
