// Keeps the page in step with the campaign, and says so when it is not.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const SILENCE = 10_000; // Milliseconds without a heartbeat before the screen counts as stale.
const page = { asks: () => ({}), drawn: () => {} };
let source, heard, fetching, again;

/** An address on this server, for the role that this page was opened in. */
export function address(path, params = {}) {
  const query = new URLSearchParams(params);
  query.set("as", document.body.dataset.role);
  return `${path}?${query}`;
}

export const revision = () => Number($("#top").dataset.revision);

/** Draw the page again. Calls made while that is under way share one more fetch. */
export function refresh() {
  again = true;
  fetching ??= (async () => {
    while (again) {
      again = false;
      await draw().catch(() => stale(true));
    }
    fetching = null;
  })();
  return fetching;
}

async function draw() {
  const response = await fetch(address("/screen", page.asks()), { signal: AbortSignal.timeout(SILENCE) });
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const parts = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of [...parts.body.children]) morph(document.getElementById(part.id), part);
  stale(source.readyState === EventSource.CLOSED);
  page.drawn();
}

/** Change only what differs, so that focus, scrolling and half-typed text survive. */
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const kindOf = (node) => `${node.nodeName} ${node.dataset?.key}`;
  const spare = new Map([...old.childNodes].map((node) => [kindOf(node), []]));
  for (const node of old.childNodes) spare.get(kindOf(node)).push(node);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(kindOf(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  // Text gives way to the elements around it: moving an element would take its focus.
  let next = null;
  for (const [kept, node] of pairs.reverse()) {
    const inPlace = kept?.nodeType === Node.ELEMENT_NODE && nextElement(kept) === elementAt(next);
    if (kept) morph(kept, node);
    if (!inPlace) old.insertBefore(kept ?? node, next);
    next = kept ?? node;
  }
  if (old.dataset.set && old !== document.activeElement) revert(old);
}

const nextElement = (node) => node.nextElementSibling;
const elementAt = (node) => (!node || node.nodeType === Node.ELEMENT_NODE ? node : nextElement(node));

/** Put a control back to what the server last said. */
export function revert(control) {
  if (control.options) for (const option of control.options) option.selected = option.defaultSelected;
  else if (control.type === "checkbox") control.checked = control.defaultChecked;
  else control.value = control.defaultValue;
}

function stale(isStale) {
  $("#stale").hidden = !isStale;
}

function listen() {
  source?.close();
  heard = Date.now();
  source = new EventSource(address("/live"));
  source.onmessage = ({ data }) => {
    heard = Date.now();
    if (Number(data) !== revision() || !$("#stale").hidden) refresh();
  };
  source.addEventListener("beat", () => {
    heard = Date.now();
    if (!$("#stale").hidden) refresh();
  });
  source.onerror = () => {
    stale(true);
    if (source.readyState === EventSource.CLOSED) refresh(); // Finds out if the link was revoked.
  };
}

/** `asks` gives the parameters of the screen; `drawn` runs after each drawing. */
export function goLive(hooks) {
  Object.assign(page, hooks);
  const wake = () => {
    stale(true);
    listen();
  };
  const check = () => (Date.now() - heard > SILENCE || source.readyState === EventSource.CLOSED) && wake();
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  addEventListener("offline", () => stale(true));
  addEventListener("online", wake);
  const theme = localStorage.getItem("theme");
  if (theme) document.documentElement.dataset.theme = theme;
  listen();
  page.drawn();
}
