// The figures of `risk`, which firm up for as long as their dialog is open.

import { $, maybe, morph, on, parsed } from "./dom.js";
import { when } from "./live.js";
import { send } from "./outbox.js";
import { withQuery } from "./server.js";

/** @type {EventSource | undefined} */
let source;
/** The revision that the screen showed when the fights began. */
let askedAt = "";
const revision = () => $("#top").dataset.revision ?? "";

/** @param {string} why */
function stop(why = "") {
  source?.close();
  source = undefined;
  maybe("#risk-stop")?.remove();
  if (why) maybe("#risk-state")?.prepend(`${why} `);
}

function follow() {
  stop();
  const shown = maybe("#risk");
  if (!shown) return;
  askedAt = revision();
  /** @param {MessageEvent<string>} event */
  const draw = ({ data }) => morph($("#risk-answer"), parsed(data)[0]);
  source = new EventSource(withQuery("risk", { question: shown.dataset.question }));
  source.addEventListener("so-far", draw);
  source.addEventListener("done", (event) => {
    stop();
    draw(event);
    maybe("#replay")?.scrollIntoView();
  });
  source.addEventListener("refused", ({ data }) => {
    stop();
    $("#risk-answer").remove();
    $("#dialog > .problem").textContent = data;
  });
  // The browser would try again by itself, and begin all the fights anew.
  source.addEventListener("error", () => stop("The table stopped answering."));
}

new MutationObserver(follow).observe($("#dialog-body"), { childList: true });
$("#dialog").addEventListener("close", () => $("#dialog").open || stop());
when("drawn", () => maybe("#risk-stale")?.toggleAttribute("hidden", revision() === askedAt));
on(document, "change", ({ target }) => target.id === "what-if" && target.value && send(target.value));
on(document, "click", ({ target }) => target.id === "risk-stop" && stop("Stopped."));
