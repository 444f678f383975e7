// The GM's screen: its buttons and its keys.

import "./bar.js";
import "./recovery.js";
import "./risk.js";
import "./roster.js";
import { openForm } from "./blow.js";
import { fetchDialog, say, showDialog } from "./dialogs.js";
import { $, maybe, on, stored } from "./dom.js";
import { goLive, refresh } from "./live.js";
import { send } from "./outbox.js";
import { current, step, tick, untick } from "./selection.js";
import { answerIn, request } from "./server.js";

let pages = 1;

on(document, "click", ({ target, detail }) => {
  const { form, who, show, fetch } = target.closest("button")?.dataset ?? {};
  if (detail && !target.closest("dialog")) target.closest("button, summary, .mark")?.blur(); // Or Space would press it again.
  if (form) openForm(form, [], who ? [Number(who)] : undefined);
  else if (show) showDialog($(`#${show}`).innerHTML);
  else if (fetch) fetchDialog(fetch);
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
const MOVES = { j: 1, k: -1, arrowdown: 1, arrowup: -1 };
/** @type {Record<string, () => unknown>} */
const KEYS = {
  " ": () => tick(current()),
  n: () => send(["next"]),
  u: () => send(["undo"]),
  r: () => send(["redo"]),
  s: () => openForm("status"),
  w: () => openForm("switch"),
  a: () => openForm("add"),
  "/": () => $("#line").focus(),
  "?": () => showDialog($("#keys").innerHTML),
};

on(document, "keydown", (event) => {
  const [key, { target }] = [event.key?.toLowerCase(), event];
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || maybe("dialog[open], dialog[aria-busy]")) return;
  if (key === "escape") {
    if (!target.matches("input:not(.mark)")) untick();
    target.blur();
    return say("");
  }
  // A dialog that has just closed keeps the focus for a moment.
  /** @param {string} selector */
  const isFocusOn = (selector) => target.matches(selector) && !target.closest("dialog");
  if (isFocusOn("input:not([type=checkbox]), select, textarea")) return;
  if (key === " " && isFocusOn("button, summary, input")) return;
  if (Object.hasOwn(MOVES, key)) step(MOVES[key]);
  else if (Object.hasOwn(KEYS, key)) event.repeat || KEYS[key]();
  // Every other character begins an amount, so that no letter before the digits is dropped unseen.
  else return key?.length === 1 && $("#amount").focus();
  event.preventDefault();
});

goLive(() => ({ sheet: current() ?? "", find: $("#find").value, about: $("#about").checked ? 1 : "", pages }));
