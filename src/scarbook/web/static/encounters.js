// The risk of each prepared encounter. The screen does not wait for it.

import { $, $$, maybe, on } from "./dom.js";
import { revision, when } from "./live.js";
import { pause, request, withQuery } from "./server.js";

const QUIET = 400; // Milliseconds. While one change follows another, no fights are played.
let isAsking = false;

const nextOutdated = () => $$("#encounters .verdict-of").find((it) => workedOutAt.get(it) !== revision());
/** @type {WeakMap<Element, number>} */
const workedOutAt = new WeakMap();

async function catchUp() {
  if (isAsking) return;
  isAsking = true;
  for (let at = -1, verdict; (verdict = nextOutdated()); ) {
    if (at !== revision()) {
      at = revision();
      await pause(QUIET);
      continue;
    }
    const name = verdict.closest(".encounter")?.dataset.encounter ?? "";
    const { status, text } = await request(withQuery("encounter", { name }), { patience: 60_000 });
    if (status !== 200) break;
    verdict.textContent = text;
    workedOutAt.set(verdict, at);
  }
  isAsking = false;
  fade();
}

function fade() {
  for (const verdict of $$("#encounters .verdict-of")) verdict.classList.toggle("outdated", workedOutAt.get(verdict) !== revision());
}

when("drawn", () => {
  fade();
  catchUp();
});

on($("#top"), "click", ({ target }) => target.id === "to-encounters" && maybe("#encounters")?.scrollIntoView());
