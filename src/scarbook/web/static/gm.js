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
import { goLive, refresh } from "./live.js";
import { pickByNumber, pickedCard, putDown, usePicked } from "./moves.js";
import { takeOfferByKey } from "./offers.js";
import { send } from "./outbox.js";
import { current, step, targets, tick, untick } from "./selection.js";
import { answerIn, request } from "./server.js";

let pages = 1;

on(document, "click", ({ target, detail }) => {
  const { form, selected, begun = "{}", show } = target.closest("button")?.dataset ?? {};
  if (detail && !target.closest("dialog")) target.closest("button, summary, .mark")?.blur(); // Or Space would press it again.
  if (form) openForm(form, selected ? JSON.parse(selected) : targets(), JSON.parse(begun));
  else if (show) showDialog($(`#${show}`).innerHTML);
  else if (target.matches("#earlier")) {
    pages += 1;
    refresh();
  }
});

on(document, "change", async ({ target }) => {
  if (target.id !== "address") return;
  const answer = answerIn(await request("address", { body: target.value }));
  await fetchDialog("phones");
  if (!answer?.ok) say(answer?.error ?? "The table did not answer.", "problem");
});

$("#find").addEventListener("input", refresh);
$("#about").addEventListener("change", refresh);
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
  else if (!pickByNumber(key) && !takeOfferByKey(key, event.repeat)) return key?.length === 1 && $("#amount").focus();
  event.preventDefault();
});

goLive(() => ({ sheet: current() ?? "", find: $("#find").value, about: $("#about").checked ? 1 : "", pages }));
