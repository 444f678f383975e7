// The GM's screen: the selection, the amount under the order, and the keys.

import "./bar.js";
import "./roster.js";
import { fetchDialog, preview, say, send, showDialog, wordsOf } from "./commands.js";
import { $, $$, address, goLive, refresh, revert, revision } from "./live.js";

let chosen = $("#sheet").dataset.of;
let asked = chosen; // The sheet that was last asked for.
let sourceFor = null; // What the "by" list was last preset for.
let choseFromBox = false;
let forecastAt = null;
let pages = 1;
let previews = 0;
const marked = new Set();
const toggledBenches = new Set();

const targets = () => (marked.size ? [...marked] : [chosen].filter(Boolean));
const rows = () => $$("#table .row").filter((row) => row.checkVisibility());

function paint() {
  for (const button of $$("#table .fold")) {
    const toggled = toggledBenches.has(button.closest(".row").dataset.name);
    button.ariaExpanded = "folded" in button.dataset === toggled;
  }
  for (const each of $$("#table [data-name]")) {
    const { name, under, folded } = each.dataset;
    each.classList.toggle("chosen", name === chosen);
    each.ariaCurrent = name === chosen || null;
    if (under) each.hidden = (folded !== undefined) !== toggledBenches.has(under);
    if (each.matches(".row")) $(".mark", each).checked = marked.has(name);
  }
  $("#targets").textContent = targets().length ? `→ ${targets().join(", ")}` : "";
  const { acting } = $("#top").dataset;
  const source = targets().includes(acting) ? "" : acting;
  const situation = JSON.stringify([source, $("#by").length]);
  if (sourceFor !== situation) $("#by").value = source;
  sourceFor = situation;
  showPreview();
}

/** Fetched apart from the screen, which should not wait for it. */
async function drawForecast() {
  const at = revision();
  if ($("#panels").hidden) $("#forecast").replaceChildren();
  else if (forecastAt !== at) {
    const response = await fetch(address("/forecast")).catch(() => null);
    const html = response?.ok ? await response.text() : null;
    if (html === null || at !== revision()) return;
    $("#forecast").innerHTML = html;
  }
  forecastAt = at;
}

function drawn() {
  drawForecast();
  const present = new Set($$("#table [data-name]").map((each) => each.dataset.name));
  for (const name of marked) if (!present.has(name)) marked.delete(name);
  if (asked === chosen) chosen = $("#sheet").dataset.of; // It may have been renamed or removed.
  const inBox = $$("#table .token").some((each) => each.dataset.name === chosen);
  if (inBox && !choseFromBox && rows().length) return choose(rows()[0].dataset.name);
  paint();
}

function choose(name) {
  chosen = name;
  choseFromBox = !rows().some((row) => row.dataset.name === name);
  paint();
  $("#table .chosen")?.scrollIntoView({ block: "nearest" });
  refresh();
}

function step(by) {
  const names = rows().map((row) => row.dataset.name);
  if (names.length) choose(names.at((Math.max(names.indexOf(chosen), by > 0 ? -1 : 0) + by) % names.length));
}

function mark(name) {
  if (name && !marked.delete(name)) marked.add(name);
  paint();
}

function blow(verb) {
  const typed = $("#amount").value.trim();
  const amount = typed.replace(/^[+-]/, "");
  if (verb === "heal" || typed.startsWith("+")) return ["heal", ...targets(), amount];
  return ["damage", ...targets(), amount, ...($("#by").value ? ["--by", $("#by").value] : []), ...wordsOf($("#blow"))];
}

async function showPreview() {
  const mine = ++previews;
  const answer = /\d/.test($("#amount").value) ? await preview(blow()) : {};
  if (mine !== previews) return;
  const effects = new Map(Object.entries(answer.effects ?? {}));
  const lead = /d/i.test($("#amount").value) ? "e.g. " : "";
  for (const row of $$("#table .row")) {
    const effect = effects.get(row.dataset.name);
    $(".preview", row).textContent = effect ? lead + effect : "";
  }
}

function openForm(verb) {
  fetchDialog("/form", [["verb", verb], ...targets().map((name) => ["who", name])]);
}

$("#blow").addEventListener("input", showPreview);
$("#blow").addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = $("#amount").value;
  if (!typed.trim()) return $("#amount").focus();
  const command = blow(event.submitter?.value);
  $("#amount").value = ""; // At once, so that a second Enter has nothing to send.
  document.activeElement.blur();
  const hit = [...marked];
  marked.clear();
  paint();
  if (await send(command)) return $$("#blow [data-usual]").forEach(revert);
  hit.forEach((name) => marked.add(name));
  paint();
});

document.addEventListener("click", ({ target, detail }) => {
  const { form, show, fetch } = target.closest("button")?.dataset ?? {};
  const name = target.closest("#table [data-name]")?.dataset.name;
  if (detail && !target.closest("dialog, #blow")) target.closest("button, summary, .mark")?.blur(); // Or Space would press it again.
  if (form) openForm(form);
  else if (show) showDialog($(`#${show}`).innerHTML);
  else if (fetch) fetchDialog(fetch);
  else if (target.matches("#earlier")) (pages += 1), refresh();
  else if (target.matches(".mark")) mark(name);
  else if (target.matches(".fold")) toggledBenches.delete(name) || toggledBenches.add(name), paint();
  else if (name) choose(name);
});

$("#find").addEventListener("input", refresh);
$("#about").addEventListener("change", refresh);
$("#said").addEventListener("click", () => say(""));
$("#theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (root.theme = dark ? "light" : "dark"));
});

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  " ": () => mark(chosen),
  n: () => send(["next"]),
  u: () => send(["undo"]),
  r: () => send(["redo"]),
  s: () => openForm("status"),
  w: () => openForm("switch"),
  a: () => openForm("add"),
  "/": () => $("#line").focus(),
  "?": () => showDialog($("#keys").innerHTML),
};

function backOut(target) {
  if (target.dataset.set) revert(target);
  else if (target.matches("#amount")) target.value = "";
  else if (!target.matches("input")) marked.clear();
  target.blur();
  say("");
  paint();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || $("dialog[open], dialog[aria-busy]")) return;
  if (key === "Escape") return backOut(target);
  if (target.matches("input:not([type=checkbox]), select, textarea")) return;
  if (key === " " && target.matches("button, summary, input")) return;
  if (/^[0-9+-]$/.test(key)) return $("#amount").focus();
  if (!Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  if (!event.repeat || "jk".includes(key) || key.startsWith("Arrow")) KEYS[key]();
});

goLive({
  asks: () => ({ sheet: (asked = chosen), find: $("#find").value, about: $("#about").checked ? 1 : "", pages }),
  drawn,
});
