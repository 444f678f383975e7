// Between battles: the forecast, and what a stay would cost. The screen does not wait for either.

import { say } from "./dialogs.js";
import { $, $$, parsed } from "./dom.js";
import { wordsOf } from "./forms.js";
import { revision, when } from "./live.js";
import { previewer, request } from "./server.js";

const previewers = new WeakMap();
const quoted = new WeakMap();
let forecastAt = null;

async function drawForecast() {
  const at = revision();
  if ($("#panels").hidden) $("#forecast").replaceChildren();
  else if (forecastAt !== at) {
    const { status, text } = await request("forecast");
    if (status !== 200 || at !== revision()) return;
    $("#forecast").replaceChildren(...parsed(text));
  }
  forecastAt = at;
}

/** Nothing can be paid for until its price is in sight. */
async function quote(output) {
  const { form } = output;
  if (!previewers.has(form)) previewers.set(form, previewer());
  $(".strong", form).disabled = true;
  // The price of the same stay is left in sight, so that the panel does not jump at every change.
  const words = wordsOf(form);
  if (quoted.get(form) !== JSON.stringify(words)) output.value = "";
  quoted.set(form, JSON.stringify(words));
  const [answer] = (await previewers.get(form)(form.checkValidity() ? [words] : [])) ?? [];
  if (!answer) return;
  const lines = answer.lines?.filter((line) => line.rule === output.dataset.quotes);
  output.value = answer.error ?? lines.map((line) => line.text).join(" ");
  output.classList.toggle("problem", !answer.ok);
  $(".strong", form).disabled = !answer.ok;
}

when("drawn", () => {
  drawForecast();
  $$("#panels [data-quotes]").forEach(quote);
});

$("#panels").addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.form?.querySelector(".strong:disabled")) say("Not done: look at the price first.", "problem");
});

$("#panels").addEventListener("input", ({ target }) => $$("[data-quotes]", target.closest("form")).forEach(quote));
