// Between battles: the forecast, and what a stay would cost. The screen does not wait for either.

import { say } from "./dialogs.js";
import { $, $$, maybe, on, parsed } from "./dom.js";
import { revision, when } from "./live.js";
import { previewer, request } from "./server.js";
import { wordsOf } from "./words.js";

/** @type {WeakMap<HTMLFormElement, Previewer>} */
const previewers = new WeakMap();
/** @type {WeakMap<HTMLFormElement, string>} */
const quoted = new WeakMap();
/** @type {number | null} */
let forecastAt = null;

async function drawForecast() {
  const at = revision();
  if (!maybe(".recovery") || forecastAt === at) return;
  const { status, text } = await request("forecast");
  if (status !== 200 || at !== revision()) return;
  const ways = parsed(text);
  for (const row of $$("#table .row")) {
    maybe(".recovery", row)?.replaceChildren(...ways.filter((it) => it.getAttribute("data-for") === row.dataset.id));
  }
  forecastAt = at;
}

/**
 * Nothing can be paid for until its price is in sight.
 * @param {HTMLOutputElement} output
 */
async function quote(output) {
  const { form } = output;
  if (!form) return;
  const preview = previewers.get(form) ?? previewer();
  previewers.set(form, preview);
  $(".strong", form).disabled = true;
  // The price of the same stay is left in sight, so that the panel does not jump at every change.
  const words = wordsOf(form);
  if (quoted.get(form) !== JSON.stringify(words)) output.value = "";
  quoted.set(form, JSON.stringify(words));
  const [answer] = (await preview(form.checkValidity() ? [words] : [])) ?? [];
  if (!answer) return;
  const lines = answer.lines?.filter((line) => line.rule === output.dataset.quotes) ?? [];
  output.value = answer.error ?? lines.map((line) => line.text).join(" ");
  output.classList.toggle("problem", !answer.ok);
  $(".strong", form).disabled = !answer.ok;
}

when("drawn", () => {
  drawForecast();
  $$("#panels [data-quotes]").forEach(quote);
});

on($("#panels"), "keydown", ({ key, target }) => {
  if (key === "Enter" && target.closest("form")?.querySelector(".strong:disabled")) say("Not done: look at the price first.", "problem");
});

on($("#panels"), "input", ({ target }) => $$("[data-quotes]", target.form ?? target).forEach(quote));
