// Reading a form as the words of a command.

import { $$ } from "./dom.js";
import { namesFor } from "./picker.js";

/** @type {WeakMap<Element, string>} In a form that edits, what each part came to when it opened. */
const atFirst = new WeakMap();

/**
 * The start of just one of the words that a field offers means that word.
 * @param {Field} field
 */
function finish(field) {
  const typed = field.value.toLowerCase();
  if (!field.closest("label.field") || field.value === field.getAttribute("value")) return;
  const offered = [...namesFor(field), ...$$(".offers [data-fill]", field.parentNode ?? field).map((it) => it.dataset.fill)];
  const fitting = offered.filter((word) => typed.length > 2 && word.toLowerCase().startsWith(typed));
  // One with capitals is a move's, and the start of that may be the name of a new one.
  if (fitting.length === 1 && fitting[0].startsWith(typed)) field.value = fitting[0];
}

/**
 * How far a maximum has been moved. Sent like this, it leaves alone any damage that was taken meanwhile.
 * @param {Field} control
 */
export function stepOf(control) {
  const isMaximum = control instanceof HTMLInputElement && "moves" in control.dataset && /^\s*\d+\s*$/.test(control.value);
  return isMaximum ? Number(control.value) - Number(control.defaultValue) : null;
}

/** @param {Field} control */
export function valueOf(control) {
  const step = stepOf(control);
  return step === null ? control.value.trim() : `${step < 0 ? "" : "+"}${step}`;
}

/**
 * @param {Field} control
 * @param {boolean} withTyped
 * @returns {Word[]}
 */
function wordsOfControl(control, withTyped) {
  const { words, many, flag, usual, sentence } = control.dataset;
  if (words) return control.matches(":checked") ? JSON.parse(words) : [];
  if (many !== undefined) return JSON.parse(control.value || "[]");
  if (!withTyped || flag === undefined || control.value === usual) return [];
  finish(control);
  const value = valueOf(control);
  return value ? [...(flag ? [flag] : []), sentence === undefined ? value : [value]] : [];
}

/**
 * @param {HTMLElement} element
 * @param {(child: HTMLElement) => Word[]} read
 * @param {boolean} withTyped
 * @returns {Word[]}
 */
function wordsIn(element, read, withTyped = true) {
  if (element.matches("fieldset:disabled")) return [];
  if (element.matches("input, select, textarea")) return wordsOfControl(element, withTyped);
  const pieces = [...element.children].flatMap((child) => (child instanceof HTMLElement ? read(child) : []));
  const { flag, join } = element.dataset;
  return join !== undefined && flag && pieces.length ? [flag, { pieces, mark: join }] : pieces;
}

/**
 * @param {HTMLElement} element
 * @returns {Word[]}
 */
function everything(element) {
  const [words, { byName }] = [wordsIn(element, everything), element.dataset];
  return byName && JSON.stringify(words) === atFirst.get(element) ? JSON.parse(byName) : words;
}

/** @type {(element: HTMLElement) => Word[]} */
const untyped = (element) => wordsIn(element, untyped, false);

/**
 * @param {HTMLElement} element
 * @returns {Word[]}
 */
function changes(element) {
  const { unit, cleared = "[]", replaced = "[]" } = element.dataset;
  if (unit === undefined) return [...element.children].flatMap((child) => (child instanceof HTMLElement ? changes(child) : []));
  const words = everything(element);
  if (JSON.stringify(words) === (atFirst.get(element) ?? "[]")) return [];
  return [...JSON.parse(replaced), ...(words.length ? words : JSON.parse(cleared))];
}

/** @param {HTMLElement} unit */
export function takeAsUnchanged(unit) {
  atFirst.set(unit, JSON.stringify(wordsIn(unit, everything)));
}

/**
 * The words that a form's controls come to, in order. `instead` takes the place of what is typed.
 * @param {HTMLFormElement} form
 * @param {Word[]} [instead]
 * @returns {Word[]}
 */
export function wordsOf(form, instead) {
  const read = "edits" in form.dataset ? changes : instead ? untyped : everything;
  return [...JSON.parse(form.dataset.command ?? "[]"), ...(instead ?? []), ...read(form)];
}
