// Finding, making and updating elements.

/** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S> | null} */
export const maybe = (selector, root = document) => root.querySelector(selector);
/** For an element that is sure to be there. */
export const $ = /** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S>} */ (maybe);
/** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S>[]} */
export const $$ = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/**
 * `addEventListener`, for a listener that looks at the event's target.
 * @template {keyof HTMLElementEventMap} Type
 * @param {Document | HTMLElement} root
 * @param {Type} type
 * @param {(event: EventFrom<Type>) => unknown} listener
 * @param {AddEventListenerOptions} [options]
 */
export function on(root, type, listener, options) {
  root.addEventListener(type, /** @type {(event: Event) => unknown} */ (listener), options);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {Element} element */
export const isInSight = (element) => !element.closest("[hidden], details:not([open])");

/**
 * A creature's id, from an attribute that may be empty.
 * @param {string | undefined} text
 * @returns {Id | null}
 */
export const idIn = (text) => (text ? Number(text) : null);

/** @param {Id | null} id */
export const nameOf = (id) => maybe(`[data-id="${id}"]`)?.dataset.name ?? "somebody";

/**
 * A value that outlasts a reload, where the browser allows that.
 * @template {keyof Kept} Key
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {Key} key
 * @returns {{ get: () => Kept[Key] | null, set: (value: Kept[Key]) => void }}
 */
export function stored(storage, key) {
  /** @type {<T>(job: (it: Storage) => T) => T | null} */
  const attempt = (job) => {
    try {
      return job(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    get: () => attempt((it) => JSON.parse(it.getItem(key) ?? "null")),
    set: (value) => attempt((it) => it.setItem(key, JSON.stringify(value))),
  };
}

/** A page is inert until its script is ready for it. `door.js` can then lead back to it. */
export function wakeUp() {
  const homes = stored("localStorage", "homes");
  homes.set({ ...homes.get(), [document.body.dataset.role ?? ""]: location.pathname + location.search });
  const theme = stored("localStorage", "theme").get();
  if (theme) document.documentElement.dataset.theme = theme;
  document.body.inert = false;
}

/**
 * Only for HTML that the server made: its templates escape everything.
 * @param {string} html
 */
export const parsed = (html) => [...new DOMParser().parseFromString(html, "text/html").body.children];

/**
 * Change only what differs, so that focus, scrolling, choices and half-typed text survive.
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // On an element that is no field, what is read from this is undefined.
  const field = /** @type {Field & { defaultValue?: string }} */ (old);
  const { value, defaultValue } = field;
  const isBeingEdited = old === document.activeElement && old.matches("input") && value !== defaultValue;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const attribute of fresh.attributes) {
    if (old.getAttribute(attribute.name) !== attribute.value) old.setAttribute(attribute.name, attribute.value);
  }
  if (!old.hasAttribute("data-kept")) morphChildren(old, fresh); // A script fills those.
  if (field.dataset.set) {
    if (!isBeingEdited || field.type === "checkbox") revert(field);
  } else if (field.defaultValue !== defaultValue) {
    revert(field);
  } else if (old.matches("select")) {
    // A choice that has left the list becomes the first, which is never a creature.
    old.selectedIndex = Math.max(0, [...old.options].findIndex((option) => option.value === value));
  }
}

/** @type {(node: Node & { value?: string, dataset?: DOMStringMap }) => string} */
const kindOf = (node) => `${node.nodeName} ${node.nodeName === "OPTION" ? node.value : node.dataset?.key}`;
/** @type {(node: (Node & { nextElementSibling?: Element | null }) | null) => Node | null | undefined} */
const elementAt = (node) => (!node || node.nodeType === Node.ELEMENT_NODE ? node : node.nextElementSibling);

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map([...old.childNodes].map((node) => [kindOf(node), []]));
  for (const node of old.childNodes) spare.get(kindOf(node))?.push(node);
  const pairs = [...fresh.childNodes].map((node) => ({ kept: spare.get(kindOf(node))?.shift(), node }));
  for (const node of [...spare.values()].flat()) {
    abandonEdit(node);
    node.remove();
  }
  // Text gives way to the elements around it: moving an element would take its focus.
  let next = null;
  for (const { kept, node } of pairs.reverse()) {
    const inPlace = kept instanceof Element && kept.nextElementSibling === elementAt(next);
    if (kept) morph(kept, node);
    if (!inPlace) old.insertBefore(kept ?? node, next);
    next = kept ?? node;
  }
}

/**
 * Put a control back to what the server last said.
 * @param {Field} control
 */
export function revert(control) {
  if ("options" in control) control.selectedIndex = Math.max(0, [...control.options].findIndex((it) => it.defaultSelected));
  else if ("checked" in control && control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

/**
 * Leaving a field saves it, so what is half typed must go before the field does.
 * @param {Node} within
 */
export function abandonEdit(within) {
  const field = document.activeElement;
  if (!field?.matches("input.in-place") || !within.contains(field)) return;
  revert(field);
  field.blur();
}
