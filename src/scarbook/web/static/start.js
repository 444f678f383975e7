// The page before there is a campaign.

import { $, address } from "./live.js";

new EventSource(address("/live")).onmessage = ({ data }) => data !== "None" && location.reload();

$("#start")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = JSON.stringify(Object.fromEntries(new FormData(event.target)));
  const answer = await (await fetch(address("/start"), { method: "POST", body })).json();
  $("#start .problem").textContent = answer.error ?? "";
});
