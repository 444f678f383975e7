// For a page that did not let its visitor in.

import { $, stored } from "./dom.js";
import { pause, request } from "./server.js";

const BETWEEN_KNOCKS = 1500;

const { gm, team, player, campaigns } = stored("localStorage", "homes").get() ?? {};

if (campaigns?.startsWith("/at/") && (await request(campaigns)).status === 200) {
  $("#way-out a").setAttribute("href", campaigns);
  $("#way-out").hidden = false;
}

if (location.pathname + location.search === "/") {
  // The table's bare address leads to the page that this browser last had, the GM's first.
  const home = gm ?? team ?? player;
  if (home?.startsWith("/at/")) location.replace(home);
} else {
  // It opens by itself once the GM opens its campaign.
  do await pause(BETWEEN_KNOCKS);
  while (document.hidden || (await request(location.href)).status !== 200);
  location.reload();
}
