// The list under a field that offers names. It narrows as they are typed, and says what each is.

import { $$, make, maybe, on } from "./dom.js";
import { announce, when } from "./live.js";
import { answerIn, request, withQuery } from "./server.js";

const MOST = 30;
/** @type {Map<string, string>} By kind and name, what the book says. It lasts as long as a dialog. */
const abouts = new Map();
/** @type {AbortController | undefined} */
let asking;

/** @param {string} name Without case, accents or signs. */
const keyOf = (name) => name.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Its own list, or that which the choice before it brings.
 * @param {Element} field
 */
function optionsOf(field) {
  const before = field.previousElementSibling;
  const id = field.getAttribute("data-list") ?? (before instanceof HTMLSelectElement ? before.selectedOptions[0]?.dataset.list : "");
  return id ? $$("option", maybe(`#${id}`) ?? field) : [];
}

/** @param {Element} field */
export const namesFor = (field) => optionsOf(field).map((it) => it.value);
/** @param {HTMLInputElement} field Whether it holds one of the names that it offers. */
export const holdsAName = (field) => namesFor(field).some((name) => keyOf(name) === keyOf(field.value));

/** @param {HTMLInputElement} field The best first: the very name, the creature's own, and then those that begin so. */
function fitting(field, text = field.value) {
  const typed = keyOf(text);
  /** @param {HTMLOptionElement} it */
  const rank = (it) => (keyOf(it.value) === typed ? 0 : ("own" in it.dataset ? 1 : 3) + Number(!keyOf(it.value).startsWith(typed)));
  const found = optionsOf(field).filter((it) => keyOf(it.value).includes(typed));
  return found.sort((one, other) => rank(one) - rank(other));
}

/** @param {Element} field */
const listOf = (field) => maybe(":scope > .picks", field.parentElement ?? field);

/** @param {HTMLInputElement} field */
export function showPicks(field) {
  listOf(field)?.remove();
  if (!optionsOf(field).length) return;
  const [found, { kind, picks, oneOf }] = [fitting(field), field.dataset];
  const list = make("span", { className: `picks ${picks ?? "closed"}${found.length < 4 ? " few" : ""}`, tabIndex: -1 });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", "Names that fit");
  for (const { value, dataset } of found.slice(0, MOST)) {
    const name = make("b", {}, value, "own" in dataset ? make("i", {}, " its own") : "");
    const option = make("span", {}, name, make("small", {}, dataset.about ?? abouts.get(`${kind} ${value}`) ?? ""));
    option.setAttribute("role", "option");
    option.dataset.fill = value;
    list.append(option);
  }
  if (found.length > MOST) list.append(make("small", {}, `Type to search ${found.length - MOST} more.`));
  if (!found.length && picks !== "open") return;
  if (!found.length) list.append(make("small", {}, oneOf === undefined ? "Nothing here has that name, so it has no effects of its own." : "The book has nothing of that name."));
  field.parentElement?.append(list);
  if (oneOf !== undefined && bestFor(field, field.value)) highlight(list, 0);
  if (picks !== "open") keepInSight(list);
  if (kind) lookUp(kind, list);
}

/** @type {(typed: string, name: string) => boolean} Ash is part of Rapidash, but hardly means it. */
const beginsAWord = (typed, name) => !!keyOf(typed) && name.split(/[\s-]/).some((_, n, words) => keyOf(words.slice(n).join("")).startsWith(keyOf(typed)));

/** @type {(field: HTMLInputElement, typed: string) => string | undefined} The name that Enter would take. */
export const bestFor = (field, typed) => fitting(field, typed).slice(0, 1).find((it) => beginsAWord(typed, it.value))?.value;

/** @param {HTMLElement} list One that hangs under its field. */
function keepInSight(list) {
  const room = (list.closest("#dialog-body") ?? list).getBoundingClientRect().right - list.getBoundingClientRect().right;
  list.style.left = `${Math.min(0, room)}px`;
  list.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} kind
 * @param {HTMLElement} list
 */
async function lookUp(kind, list) {
  const unknown = $$("[data-fill]", list).filter((it) => !it.lastChild?.textContent);
  if (!unknown.length) return;
  asking?.abort();
  const path = withQuery("abouts", [["kind", kind], ...unknown.map((it) => ["name", it.dataset.fill])]);
  /** @type {{ ok: boolean, abouts?: Record<string, string> } | null} */
  const answer = answerIn(await request(path, { stop: (asking = new AbortController()) }));
  for (const [name, about] of Object.entries(answer?.abouts ?? {})) abouts.set(`${kind} ${name}`, about);
  for (const it of unknown) it.lastElementChild?.replaceChildren(abouts.get(`${kind} ${it.dataset.fill}`) ?? "");
}

/**
 * @param {HTMLElement} list
 * @param {number} index
 */
function highlight(list, index) {
  const options = $$("[data-fill]", list);
  options.forEach((it, n) => it.setAttribute("aria-selected", String(n === (index + options.length) % options.length)));
  maybe("[aria-selected=true]", list)?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLInputElement} field
 * @param {string} name
 */
export function pick(field, name) {
  field.value = name;
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (field.dataset.picks !== "open") listOf(field)?.remove();
  announce("picked", field);
}

when("opened", () => {
  abouts.clear();
  $$("#dialog [data-picks=open]").forEach(showPicks);
});
on(document, "input", ({ target }) => target instanceof HTMLInputElement && showPicks(target));
on(document, "focusin", ({ target }) => target instanceof HTMLInputElement && !target.value && !listOf(target) && showPicks(target));
on(document, "focusout", ({ target }) => target.matches("input:not([data-picks=open])") && listOf(target)?.remove());
on(document, "mousedown", (event) => event.target.closest(".picks") && event.preventDefault()); // Keeps the focus.

on(document, "click", ({ target }) => {
  const option = target.closest("[data-fill]");
  const field = option?.parentElement?.parentElement?.querySelector(":scope > input");
  if (option && field instanceof HTMLInputElement) pick(field, option.dataset.fill);
});

on(document, "keydown", (event) => {
  const { key, target } = event;
  const list = listOf(target);
  if (!list || !(target instanceof HTMLInputElement) || event.isComposing) return;
  const options = $$("[data-fill]", list);
  const index = options.findIndex((it) => it.matches("[aria-selected=true]"));
  if (key === "ArrowDown" || key === "ArrowUp") highlight(list, key === "ArrowDown" ? index + 1 : Math.max(index, 0) - 1);
  else if (index >= 0 && (key === "Enter" || (key === "Tab" && !event.shiftKey))) pick(target, options[index].dataset.fill);
  else if (key === "Escape" && target.dataset.picks !== "open") list.remove();
  else return;
  event.preventDefault();
});
