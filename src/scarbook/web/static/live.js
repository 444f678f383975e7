// Keeps the page in step with the campaign, and says so when it is not.

import { $, morph, parsed, wakeUp } from "./dom.js";
import { pause, request, withQuery } from "./server.js";

const SILENCE = 10_000; // Milliseconds without a heartbeat before the screen counts as stale.
const RETRY = 700;
/** @type {() => Query} */
let asks = () => ({});
/** @type {Promise<boolean> | null} */
let fetching = null;
let again = false;
let hangUp = () => {};

export const revision = () => Number($("#top").dataset.revision);
/** Tells the turn that is on from the others of its battle. */
export const turn = () => `${$("#top").dataset.round} ${$("#top").dataset.acting}`;

/** @type {<Name extends keyof Announcements>(name: Name, detail?: Announcements[Name]) => boolean} */
export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
/** @type {<Name extends keyof Announcements>(name: Name, listener: (detail: Announcements[Name]) => unknown) => void} */
export const when = (name, listener) => document.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));

/** Draw the page again, and resolve to whether that worked. Calls made meanwhile share one more fetch. */
export function refresh() {
  again = true;
  fetching ??= (async () => {
    let drawn = false;
    while (again) {
      again = false;
      drawn = await draw();
    }
    fetching = null;
    return drawn;
  })();
  return fetching;
}

async function draw() {
  const { status, text } = await request(withQuery("screen", asks()));
  if (status === 401) announce("link ended");
  $("#stale").hidden = status === 200;
  if (status !== 200) return false;
  for (const part of parsed(text)) morph($(`#${part.id}`), part);
  announce("drawn");
  return true;
}

/**
 * Calls `heard` with each version that the server tells of, and resolves when it is lost.
 * @param {(version: string) => unknown} heard
 * @returns {Promise<void>}
 */
export function listen(heard) {
  const socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
  return new Promise((resolve) => {
    /** @type {number} */
    let timer;
    hangUp = () => {
      clearTimeout(timer);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve();
    };
    const fallSilent = () => {
      $("#stale").hidden = false;
      hangUp();
    };
    socket.onclose = hangUp;
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(fallSilent, SILENCE);
      heard(data);
    };
    timer = setTimeout(fallSilent, SILENCE);
  });
}

async function stayInStep() {
  /** @type {string | undefined} */
  let told;
  // A tab that nobody is looking at waits until somebody does.
  const catchUp = () => document.hidden || (told === $("#top").dataset.version && $("#stale").hidden) || refresh();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("offline", () => hangUp());
  for (;;) {
    await listen((version) => {
      told = version;
      catchUp();
    });
    // Asked plainly until it answers, since browsers wait ever longer between failed sockets.
    // Behind a proxy that carries no sockets at all, this is what keeps the page current.
    while (!(await refresh())) await pause(RETRY);
    await pause(RETRY);
  }
}

/**
 * `parameters` gives those of the screen.
 * @param {() => Query} parameters
 */
export function goLive(parameters) {
  asks = parameters;
  wakeUp();
  stayInStep();
  announce("drawn");
}
