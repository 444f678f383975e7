// The table's bare address leads to the page that this browser last had, the GM's first.

import { stored } from "./dom.js";

const { gm, team, player } = stored("localStorage", "homes").get() ?? {};
const home = gm ?? team ?? player;
if (home?.startsWith("/at/")) location.replace(home);
