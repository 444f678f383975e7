// On a phone, a tap shows the whole of a text that has been cut short.

import { showDialog } from "./dialogs.js";
import { make, on } from "./dom.js";

/** @param {Element} text */
export const isCutShort = (text) => text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth + 1;

on(document, "click", ({ target }) => {
  const text = target.closest("[data-opens]");
  if (text && isCutShort(text)) showDialog(make("div", { className: "whole" }, ...text.cloneNode(true).childNodes).outerHTML);
});
