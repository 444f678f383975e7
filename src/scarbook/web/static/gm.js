// The GM's screen: its buttons and its keys.

import "./picker.js";
import "./adding.js";
import "./bar.js";
import "./blow.js";
import "./book.js";
import "./encounters.js";
import "./fields.js";
import "./forms.js";
import "./recovery.js";
import "./risk.js";
import "./roster.js";
import "./typeahead.js";
import { fetchDialog, openForm, say, showDialog } from "./dialogs.js";
import { $, maybe, on, stored } from "./dom.js";
import { goLive, refresh, when } from "./live.js";
import { pickByNumber, pickedCard, putDown, usePicked } from "./moves.js";
import { OFFER_KEYS, takeOffer } from "./offer_keys.js";
import { send } from "./outbox.js";
import { current, step, targets, tick, untick } from "./selection.js";
import { answerIn, request } from "./server.js";

let pages = 1;

on(document, "click", ({ target, detail }) => {
  const { form, selected, begun = "{}", show, phones } = target.closest("button")?.dataset ?? {};
  if (detail && !target.closest("dialog")) target.closest("button, summary, .mark")?.blur(); // Or Space would press it again.
  if (form) openForm(form, selected ? JSON.parse(selected) : targets(), JSON.parse(begun));
  else if (show) showDialog($(`#${show}`).innerHTML);
  else if (phones && detail < 2) changeReach("campaigns/phones", { on: phones === "true" });
  else if (target.matches("#earlier")) {
    pages += 1;
    refresh();
  }
});

/**
 * @param {string} path
 * @param {unknown} body
 */
async function changeReach(path, body) {
  const answer = answerIn(await request(path, { body }));
  await fetchDialog("phones");
  if (!answer?.ok) say(answer?.error ?? "The table did not answer.", "problem");
}

on(document, "change", ({ target }) => target.id === "address" && changeReach("address", target.value));

$("#find").addEventListener("input", refresh);
$("#about").addEventListener("change", refresh);
when("done", () => $("#entries").scrollTo(0, 0));
$("#said").addEventListener("click", () => say(""));
$("#theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const isDark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = isDark ? "light" : "dark";
  stored("localStorage", "theme").set(root.theme);
});

/** @type {Record<string, number>} */
const STEPS = { j: 1, k: -1, arrowdown: 1, arrowup: -1 };
/** @type {Record<string, () => unknown>} */
const KEYS = {
  " ": () => tick(current()),
  n: () => send(["next"]),
  u: () => send(["undo"]),
  r: () => send(["redo"]),
  s: () => openForm("status", targets()),
  w: () => openForm("switch", targets()),
  a: () => openForm("add", []),
  b: () => openForm("book", []),
  e: () => openForm("set", targets()),
  ...Object.fromEntries(OFFER_KEYS.map((key) => [key, () => takeOffer(key)])),
  "/": () => $("#line").focus(),
  "?": () => showDialog($("#keys").innerHTML),
};

on(document, "keydown", (event) => {
  const [key, { target }] = [event.key?.toLowerCase(), event];
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || maybe("dialog[open], dialog[aria-busy]")) return;
  if (key === "escape") {
    if (pickedCard()) putDown();
    else if (!target.matches("input:not(.mark)")) untick();
    target.blur();
    return say("");
  }
  // A dialog that has just closed keeps the focus for a moment.
  /** @param {string} selector */
  const isFocusOn = (selector) => target.matches(selector) && !target.closest("dialog");
  if (isFocusOn("input:not([type=checkbox]), select, textarea")) return;
  if (key === " " && isFocusOn("button, summary, input")) return;
  const isOnAnotherButton = isFocusOn("button:not(.name, .token, [aria-pressed=true]), summary, a");
  if (key === "enter" && pickedCard() && !isOnAnotherButton) usePicked();
  else if (Object.hasOwn(STEPS, key)) step(STEPS[key]);
  else if (Object.hasOwn(KEYS, key)) event.repeat || KEYS[key]();
  // Every other character begins an amount, so that no letter before the digits is dropped unseen.
  else if (!pickByNumber(key)) return key?.length === 1 && $("#amount").focus();
  event.preventDefault();
});

goLive(() => ({ sheet: current() ?? "", find: $("#find").value, about: $("#about").checked ? 1 : "", pages }));
