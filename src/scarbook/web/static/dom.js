// Finding, making and updating elements.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const isInSight = (element) => !element.closest("[hidden], details:not([open])");

/** A creature's id, from an attribute that may be empty. */
export const idIn = (text) => (text ? Number(text) : null);
export const nameOf = (id) => $(`[data-id="${id}"]`)?.dataset.name ?? "somebody";

/** A value that outlasts a reload, where the browser allows that. */
export function stored(storage, key) {
  const attempt = (job) => {
    try {
      return job(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    get: () => attempt((it) => JSON.parse(it.getItem(key))),
    set: (value) => attempt((it) => it.setItem(key, JSON.stringify(value))),
  };
}

/** Only for HTML that the server made: its templates escape everything. */
export const parsed = (html) => [...new DOMParser().parseFromString(html, "text/html").body.children];

/** Change only what differs, so that focus, scrolling, choices and half-typed text survive. */
export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, defaultValue } = old;
  const isBeingEdited = old === document.activeElement && old.matches("input") && value !== defaultValue;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const attribute of fresh.attributes) {
    if (old.getAttribute(attribute.name) !== attribute.value) old.setAttribute(attribute.name, attribute.value);
  }
  morphChildren(old, fresh);
  if (old.dataset.set) {
    if (!isBeingEdited || old.type === "checkbox") revert(old);
  } else if (old.defaultValue !== defaultValue) {
    revert(old);
  } else if (old.matches("select")) {
    // A choice that has left the list becomes the first, which is never a creature.
    old.selectedIndex = Math.max(0, [...old.options].findIndex((option) => option.value === value));
  }
}

const kindOf = (node) => `${node.nodeName} ${node.nodeName === "OPTION" ? node.value : node.dataset?.key}`;
const elementAt = (node) => (!node || node.nodeType === Node.ELEMENT_NODE ? node : node.nextElementSibling);

function morphChildren(old, fresh) {
  const spare = new Map([...old.childNodes].map((node) => [kindOf(node), []]));
  for (const node of old.childNodes) spare.get(kindOf(node)).push(node);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(kindOf(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) {
    abandonEdit(node);
    node.remove();
  }
  // Text gives way to the elements around it: moving an element would take its focus.
  let next = null;
  for (const [kept, node] of pairs.reverse()) {
    const inPlace = kept?.nodeType === Node.ELEMENT_NODE && kept.nextElementSibling === elementAt(next);
    if (kept) morph(kept, node);
    if (!inPlace) old.insertBefore(kept ?? node, next);
    next = kept ?? node;
  }
}

/** Put a control back to what the server last said. */
export function revert(control) {
  if (control.options) control.selectedIndex = Math.max(0, [...control.options].findIndex((it) => it.defaultSelected));
  else if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}


/** Leaving a field saves it, so what is half typed must go before the field does. */
export function abandonEdit(within) {
  const field = document.activeElement;
  if (!field?.matches("input.in-place") || !within.contains(field)) return;
  revert(field);
  field.blur();
}
