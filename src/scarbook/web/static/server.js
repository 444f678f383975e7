// Asking the server, with a limit on the wait. Paths are relative to the page of this link.

const PATIENCE = 5000;

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Resolves to the status and the text of the answer. Status 0 means that none came. */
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

/** The table's own answer, or null: a proxy's page about a fault is no answer either. */
export function answerIn({ text }) {
  try {
    const answer = JSON.parse(text);
    return "ok" in answer ? answer : null;
  } catch {
    return null;
  }
}

export const withQuery = (path, params) => `${path}?${new URLSearchParams(params)}`;

export function post(body, options) {
  const patience = body.files ? 12 * PATIENCE : PATIENCE;
  return request(body.files ? "upload" : "api/command", { body, patience, ...options });
}

/** Gives a function that previews commands, and resolves to null once it has been called again. */
export function previewer() {
  let latest;
  return async (commands, files) => {
    latest?.abort();
    const stop = (latest = new AbortController());
    const replies = await Promise.all(commands.map((command) => post({ command, files, page: { preview: true } }, { stop })));
    return stop === latest ? replies.map((reply) => answerIn(reply) ?? { error: "The table did not answer." }) : null;
  };
}
