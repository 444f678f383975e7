// The first page: campaigns, backups, phones and quitting.

import { $, morph, on, wakeUp } from "./dom.js";
import { askToConfirm } from "./questions.js";
import { answerIn, pause, request } from "./server.js";

const BETWEEN_LOOKS = 2000;
const PATIENCE = 300_000; // Restoring a long campaign checks all of it first.
const page = $("#first-page");

/**
 * @param {string} text
 * @param {"done" | "problem" | ""} tone
 */
function say(text, tone = "") {
  Object.assign($("#said"), { textContent: text, className: tone });
}

// It lies over the page, so it goes once it has been read.
on(document, "pointerdown", () => page.hidden || page.hasAttribute("aria-busy") || say(""));

let latest = 0;
async function refresh() {
  const mine = ++latest;
  const { status, text } = await request("./");
  if (mine !== latest || page.hidden) return;
  $("#stale").hidden = status === 200;
  if (status === 401) location.reload(); // Scarbook has been started afresh.
  if (status !== 200) return;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  for (const part of ["#campaigns", "#phones"]) morph($(part), $(part, fresh));
}

/**
 * One thing at a time, so that a second press does nothing.
 * @param {string} path
 * @param {unknown} body
 */
async function post(path, body) {
  if (page.hasAttribute("aria-busy")) return;
  page.setAttribute("aria-busy", "true");
  say("One moment…");
  const answer = answerIn(await request(path, { body, patience: PATIENCE }));
  if (answer?.go_to) return location.assign(answer.go_to);
  if (answer?.ok && path === "quit") page.hidden = true;
  else await refresh();
  if (answer?.ok) say(answer.outcome ?? "", "done");
  else say(answer?.error ?? "Scarbook did not answer. If it has stopped, start it again.", "problem");
  page.removeAttribute("aria-busy");
}

on(page, "click", async ({ target, detail }) => {
  const button = target.closest("button");
  const { post: path, body = "{}", confirm } = button?.dataset ?? {};
  if (!path || detail > 1) return;
  if (!confirm || (await askToConfirm(confirm, button?.textContent ?? ""))) post(path, JSON.parse(body));
});

on($("#new"), "submit", (event) => {
  event.preventDefault();
  post("new", Object.fromEntries(new FormData(event.target)));
});

// The Back button can bring the page back just as it was left, which was busy.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

wakeUp();
while (!page.hidden) {
  await pause(BETWEEN_LOOKS);
  if (!(document.hidden || page.hidden || page.hasAttribute("aria-busy"))) await refresh();
}
