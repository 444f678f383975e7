// The page on which anything is looked up.

import { say } from "./dialogs.js";
import { $, maybe, on, parsed } from "./dom.js";
import { when } from "./live.js";
import { request, withQuery } from "./server.js";

/** @type {AbortController | undefined} */
let latest;

async function lookUp() {
  latest?.abort();
  const stop = (latest = new AbortController());
  const { status, text } = await request(withQuery("book", { words: $("#look-for").value, kind: $("#book :checked").value }), { stop });
  if (stop !== latest || !maybe("#found")) return;
  say(status === 200 ? "" : "The table did not answer.", status === 200 ? "" : "problem");
  if (status === 200) $("#found").replaceWith(...parsed(text));
}

when("opened", () => maybe("#book") && lookUp());
on(document, "input", ({ target }) => target.closest("#book") && lookUp());
