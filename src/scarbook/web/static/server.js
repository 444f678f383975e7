// Asking the server, with a limit on the wait. Paths are relative to the page of this link.

const PATIENCE = 5000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Resolves to the status and the text of the answer. Status 0 means that none came.
 * @param {string} path
 * @param {RequestOptions} options
 */
export async function request(path, { body, patience = PATIENCE, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), patience);
  const sent = body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, { ...sent, signal: stop.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The table's own answer, or null: a proxy's page about a fault is no answer either.
 * @template {{ ok: boolean }} [T=Answer]
 * @param {{ text: string }} reply
 * @returns {T | null}
 */
export function answerIn({ text }) {
  try {
    const answer = JSON.parse(text);
    return "ok" in answer ? answer : null;
  } catch {
    return null;
  }
}

/**
 * The cast is because URLSearchParams takes numbers too, though its type does not say so.
 * @type {(path: string, params: Query) => string}
 */
export const withQuery = (path, params) => `${path}?${new URLSearchParams(/** @type {string[][]} */ (params))}`;

/**
 * @param {CommandBody} body
 * @param {RequestOptions} options
 */
export function post(body, options) {
  const patience = body.files ? 12 * PATIENCE : PATIENCE;
  return request(body.files ? "upload" : "api/command", { body, patience, ...options });
}

/**
 * Gives a function that previews commands, and resolves to null once it has been called again.
 * @returns {Previewer}
 */
export function previewer() {
  /** @type {AbortController | undefined} */
  let latest;
  return async (commands, files) => {
    latest?.abort();
    const stop = (latest = new AbortController());
    const replies = await Promise.all(commands.map((command) => post({ command, files, page: { preview: true } }, { stop })));
    return stop === latest ? replies.map((reply) => answerIn(reply) ?? { ok: false, error: "The table did not answer." }) : null;
  };
}
