// The page before there is a campaign.

import { $, maybe, on } from "./dom.js";
import { listen } from "./live.js";
import { answerIn, pause, request } from "./server.js";

let isLeaving = false;

function goOn() {
  if (!isLeaving) location.reload();
  isLeaving = true;
}

/** @param {EventFrom<"submit">} event */
async function start(event) {
  event.preventDefault();
  const button = $("button", event.target);
  button.disabled = true;
  const answer = answerIn(await request("start", { body: Object.fromEntries(new FormData(event.target)) }));
  if (answer?.ok) return goOn();
  button.disabled = false;
  $("#start .problem").textContent = answer?.error ?? "The table did not answer.";
}

const form = maybe("#start");
if (form) on(form, "submit", start);

document.body.inert = false;
for (;;) {
  await listen((version) => /^\d/.test(version) && goOn());
  await pause(1000);
  if ((await request("api/table")).status === 200) goOn();
}
