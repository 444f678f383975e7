// The life of a command: it shows as sending until the server says that it is done or not done.
// Each has an id, under which it is sent again as often as it takes, also after a reload.

import { liveDialog, say, showDialog } from "./dialogs.js";
import { $$, make, maybe, nameOf, stored } from "./dom.js";
import { announce, refresh, revision, when } from "./live.js";
import { askAboutDoubt, askAboutRepeat, askForRoll } from "./questions.js";
import { answerIn, pause, post } from "./server.js";

const SLOW = 500; // Milliseconds. After this long, the same command again is taken for impatience.
const TOO_LATE = 120_000; // By then the table has moved on, so it is withdrawn instead.
const RETRY = 500;
const TIME_TO_INSIST = 15_000;
const PASSES_TURN = /^\s*(n|next|u|undo|redo|battle|switch|remove|catch|amend)(\s|$)/i;

const kept = stored("sessionStorage", `outbox ${location.pathname}`);
/**
 * In the order given. Only the first is on its way.
 * @type {OutboxItem[]}
 */
const pending = (kept.get() ?? []).map((it) => ({ ...it, isSlow: true, withdraw: it.withdraw || it.hadFiles }));
/** @type {(OutboxItem & { error?: string })[]} Those that were not done, where a later answer could hide that. They stay until dismissed. */
const failed = [];
/** @type {{ label: string, command: Command, insist: (repeats?: string) => unknown } | null} A command that was taken for impatience, and can be insisted on for a while, or until the next. */
let repeat = null;
/** @type {Notice[]} About what has been typed ahead. */
let notices = [];
/** @type {number | undefined} */
let typedAt;
let ownRevision = 0;
/** The entry of this page's latest command that may have passed the turn. */
let turnPassedAt = 0;
let isSending = false;
let isLeaving = false;

/** The screen's revision, or a later one that only this page's own commands have led to. */
export const knownRevision = () => Math.max(revision(), ownRevision);

/** @param {Command} command */
const passesTurn = (command) => PASSES_TURN.test(String(Array.isArray(command) ? command[0] : command));
/** @param {OutboxItem} item */
const mayPassTurn = (item) => passesTurn(item.command);

/** Whether the screen may still show a turn that this page has ended. */
export const isTurnPassing = () => pending.some(mayPassTurn) || revision() < turnPassedAt;

/** @param {Notice[]} current */
export function showNotices(current) {
  notices = current;
  show();
}

/** What is typed next depends on whether a repeated `n` was meant, so that must be asked. */
export const doubtTheRepeat = () => repeat && passesTurn(repeat.command) && repeat.insist(pending.at(-1)?.id);

/**
 * A command that `act` gives dates from when its keys were pressed.
 * @param {number} time
 * @param {() => unknown} act
 */
export function asOf(time, act) {
  typedAt = time;
  act();
  typedAt = undefined;
}

// Not randomUUID, which a page on a plain http address does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @type {Record<string, string | undefined>} By verb. */
const CAPTIONS = JSON.parse(document.body.dataset.captions ?? "{}");

/**
 * Enough to tell it from the others that are on their way: what its button says, and whom it is for.
 * @param {Word[]} words
 */
function labelOf(words) {
  const firstFlag = words.findIndex((word) => typeof word === "string" && word.startsWith("--"));
  const told = words.slice(0, firstFlag < 0 ? undefined : firstFlag).flat();
  const verb = told.splice(0, CAPTIONS[told.slice(0, 2).join(" ")] ? 2 : 1).join(" ");
  const rest = told.map((it) => (typeof it === "number" ? nameOf(it) : it)).join(", ");
  return `${CAPTIONS[verb] ?? verb}${rest && ` (${rest})`}`;
}

/**
 * Do a command (a line, or its words) after those before it. Resolves to the answer.
 * @param {Command} command
 * @param {SendOptions} options
 * @returns {Promise<Answer>}
 */
export function send(command, options = {}) {
  const label = Array.isArray(command) ? labelOf(command) : command;
  repeat = !options.insisted && isImpatience(command) ? { label, command, insist: (repeats) => send(command, { ...options, insisted: true, repeats }) } : null;
  if (repeat) {
    show();
    return Promise.resolve({ ok: false, isRepeat: true });
  }
  const { files, rolled = [], onlyAt, settled } = options;
  const page = { seen: knownRevision(), answers: rolled, settled: settled ? [settled] : [], has_dice: !!maybe(":is(#acts, #dialog[open]) #real-dice:checked") };
  /** @type {OutboxItem} */
  const item = { id: newId(), label, at: typedAt ?? Date.now(), command, files, hadFiles: !!files, onlyAt, page };
  item.repeats = options.insisted ? options.repeats : overdueTwinOf(item)?.id;
  const answered = new Promise((resolve) => (item.resolve = resolve));
  pending.push(item);
  setTimeout(() => {
    item.isSlow = true;
    show();
  }, SLOW);
  say("");
  announce("given");
  show();
  sendAll();
  return answered;
}

/**
 * The same as the command just before, which is overdue, with nothing new on the screen since.
 * @param {Command} command
 */
function isImpatience(command) {
  const last = pending.at(-1);
  return last?.isSlow && !last.withdraw && last.page.seen === knownRevision() && JSON.stringify(last.command) === JSON.stringify(command);
}

/**
 * With something else in between, the same command again may be impatience, or may be meant.
 * @param {OutboxItem} item
 */
function overdueTwinOf(item) {
  // Who deals a blow is filled in for the GM, and changes with the turn.
  /** @param {OutboxItem} it */
  const words = (it) => JSON.stringify(it.command).replace(/,"--by",[0-9]+/, "");
  const earlier = mayPassTurn(item) ? pending.slice(-1) : pending;
  return earlier.find((it) => (it.isSlow || item.at - it.at >= SLOW) && !it.withdraw && words(it) === words(item));
}

/**
 * @param {OutboxItem} item
 * @param {Answer} answer
 */
function remove(item, answer) {
  pending.splice(pending.indexOf(item), 1);
  for (const later of pending) if (later.repeats === item.id && !answer.entry) later.repeats = undefined;
  item.resolve?.(answer);
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (pending.length) {
    const [item] = pending;
    const answer = await converse(item);
    if (answer.later) {
      // A long question lets those behind it pass. The server goes on with it meanwhile.
      pending.push(...pending.splice(0, 1));
      continue;
    }
    remove(item, answer);
    report(item, answer);
    if (mayPassTurn(item) && !answer.entry) announce("turn kept");
    show();
  }
  isSending = false;
  const offered = repeat;
  if (!offered) return;
  await pause(TIME_TO_INSIST);
  if (repeat === offered) repeat = null;
  show();
}

/** @param {string} line The flags that an answer adds, whose values may stand in quotes. */
const wordsIn = (line) => [...line.matchAll(/"((?:[^"]|"")*)"|\S+/g)].map(([word, quoted]) => (quoted ? [quoted.replaceAll('""', '"')] : word));

/**
 * @param {OutboxItem} item
 * @returns {Promise<Answer>}
 */
async function converse(item) {
  if (item.repeats) {
    item.isAsking = true;
    show();
    if (!(await askAboutRepeat(item.label))) return { ok: false, isCancelled: true };
    Object.assign(item, { repeats: undefined, isAsking: false, at: Date.now() });
  }
  for (;;) {
    const answer = await untilAnswered(item);
    if (!answer.roll && !answer.doubt) return answer;
    item.isAsking = true;
    show();
    announce("turn kept");
    if (answer.roll) {
      const result = await askForRoll(answer.error, answer.roll);
      if (result === null) return { ok: false, isCancelled: true };
      item.page.answers.push(result);
    } else if (answer.doubt) {
      const reply = await askAboutDoubt(answer.error, answer.doubt);
      if (reply === null) return { ok: false, isCancelled: true };
      item.page.settled.push(answer.doubt.topic);
      item.page.answers = answer.doubt.answers;
      if (reply) item.command = Array.isArray(item.command) ? [...item.command, ...wordsIn(reply)] : `${item.command} ${reply}`;
    }
    Object.assign(item, { isAsking: false, at: Date.now() });
  }
}

/**
 * @param {OutboxItem} item
 * @returns {Promise<Answer>}
 */
async function untilAnswered(item) {
  for (;;) {
    item.withdraw ||= Date.now() - item.at > TOO_LATE;
    item.stop = new AbortController();
    show();
    const { id, command, withdraw = false } = item;
    const body = { id, command, files: withdraw ? undefined : item.files, revision: item.onlyAt, page: { ...item.page, withdraw } };
    const reply = await post(body, { stop: item.stop });
    const answer = answerIn(reply);
    if (answer) return answer;
    item.withdraw ||= reply.status === 500; // It would only go wrong again.
    await pause(RETRY);
  }
}

/**
 * @param {OutboxItem} item
 * @param {Answer} answer
 */
function report(item, answer) {
  if (answer.go_to) {
    isLeaving = true;
    return location.replace(answer.go_to);
  }
  if (answer.entry === item.page.seen + 1) {
    for (const later of pending) if (later.page.seen === item.page.seen) later.page.seen += 1;
    ownRevision = answer.entry;
  }
  if (answer.entry && mayPassTurn(item)) turnPassedAt = answer.entry;
  refresh();
  if (!answer.ok) announce("refused");
  if (!answer.ok && !pending.length) repeat = null;
  if (answer.isCancelled) return say(`Cancelled: ${item.label}.`);
  if (!answer.ok && pending.length) return failed.push({ ...item, error: answer.error });
  if (!answer.ok) return say(`${item.isSlow ? `${item.label} was not done` : "Not done"}: ${answer.error}`, "problem");
  if (answer.html) return liveDialog() || showDialog(answer.html);
  const text = answer.lines.map((line) => line.text).join(" ");
  if (answer.preview) return say(`Preview: ${text}`);
  say(answer.outcome || text, "done");
  announce("done", item);
}

/** @param {OutboxItem} item */
function cancel(item) {
  if (item === pending[0]) {
    item.withdraw = true;
    item.stop?.abort();
  } else remove(item, { ok: false, isCancelled: true });
}

/**
 * @param {string} className
 * @param {string} text
 * @param {string} [label]
 * @param {() => unknown} [act]
 */
function line(className, text, label, act) {
  const onclick = () => {
    act?.();
    show();
  };
  return make("li", { className }, make("span", {}, text), label ? make("button", { type: "button", onclick }, label) : "");
}

/** @param {OutboxItem} item */
function progressOf(item) {
  if (item.withdraw) return line("sending slow", `Cancelling: ${item.label}`);
  const state = item !== pending[0] ? "Waiting" : item.isSlow ? "Still sending" : "Sending";
  return line(item.isSlow ? "sending slow" : "sending", `${state}: ${item.label}`, "Cancel", () => cancel(item));
}

function show() {
  kept.set(pending.map((item) => ({ ...item, files: undefined, stop: undefined, isAsking: false })));
  for (const list of $$(".outbox")) {
    const lines = [
      ...failed.map((it) => line("problem", `${it.label} was not done: ${it.error}`, "OK", () => failed.splice(failed.indexOf(it), 1))),
      ...pending.filter((item) => !item.isAsking).map(progressOf),
      ...notices.map((it) => line(it.className, it.text, it.button, it.act)),
      ...(repeat ? [line("sending slow", `Taken once, not twice: ${repeat.label}`, "Do it twice", () => repeat?.insist())] : []),
    ];
    // Left alone if it reads the same, or a button could be replaced under the finger.
    if (list.textContent !== lines.map((it) => it.textContent).join("")) list.replaceChildren(...lines);
  }
}

// A GM who has just replaced their own link is about to be given the new one.
when("link ended", () => (pending.length && !pending[0].isAsking) || isLeaving || location.reload());
show();
sendAll();
