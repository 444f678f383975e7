// Sending commands, and putting the server's questions to the person.

import { $, $$, address, refresh, revert, revision } from "./live.js";

const DOUBLE_TAP = 400;
let queue = Promise.resolve();
let unanswered = {};
let lastTap = {};

// Not randomUUID, which a page on a plain http address does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

async function post(body) {
  const response = await fetch(address(body.files ? "/upload" : "/api/command"), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.json();
}

export function preview(command, files) {
  return post({ command, files, page: { preview: true } }).catch(() => ({}));
}

/** Do a command (a line, or its words) after those sent before it. Resolves to whether it was done. */
export function send(command, files, rolled = []) {
  queue = queue.then(() => converse(command, files, rolled));
  return queue;
}

async function converse(command, files, rolled) {
  // If the answer to this same command was lost, the same id keeps it from landing twice.
  const key = JSON.stringify(command);
  if (unanswered.key !== key) unanswered = { key, id: newId() };
  const page = { seen: revision(), answers: [...rolled], settled: [] };
  let answer;
  try {
    for (;;) {
      answer = await post({ command, files, id: unanswered.id, page });
      if (!answer.roll && !answer.doubt) break;
      const reply = await (answer.roll ? askForRoll(answer) : ask(answer.error, answer.doubt.choices));
      if (reply === null) return false;
      if (answer.roll) page.answers.push(reply);
      else {
        page.settled.push(answer.doubt.topic);
        page.answers = answer.doubt.answers;
        if (reply) command = Array.isArray(command) ? [...command, reply] : `${command} ${reply}`;
      }
    }
  } catch {
    say("The table did not answer. Send it again: it will not land twice.", true);
    return false;
  }
  unanswered = {};
  // Closed first, so that the keys work again while the screen is still being drawn.
  if (answer.entry && !$("#dialog [data-set]")) $("#dialog").close();
  await refresh();
  report(answer);
  return answer.ok;
}

function report(answer) {
  if (!answer.ok) return say(answer.error, true);
  const text = answer.lines.map((line) => line.text).join(" ");
  const source = $("#dialog[open] [data-source]")?.dataset.source;
  say(answer.html ? "" : (answer.preview ? "Preview: " : "") + text);
  if (source) fetchDialog(source);
  else if (answer.html) showDialog(answer.html);
}

export function say(text, isProblem = false) {
  const inDialog = isProblem && $("#dialog").open;
  $("#dialog .problem").textContent = inDialog ? text : "";
  $("#said").textContent = inDialog ? "" : text;
  $("#said").classList.toggle("problem", isProblem && !inDialog);
}

/** Resolves to the chosen value, or to null if the person backs out. */
function ask(question, choices, roll) {
  const dialog = $("#ask");
  const values = [...Object.values(choices), null];
  $("#question").textContent = question;
  $("#asked-roll").hidden = !roll;
  Object.assign($("input", dialog), { value: "", min: roll?.lowest, max: roll?.highest, required: !!roll });
  $("#choices").replaceChildren(
    ...[...Object.keys(choices), "Cancel"].map((textContent, index) =>
      Object.assign(document.createElement("button"), {
        textContent,
        value: index,
        formNoValidate: index > 0,
        className: index ? "" : "strong",
      }),
    ),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(values[dialog.returnValue] ?? null)));
}

async function askForRoll({ error, roll }) {
  const how = await ask(error, { OK: "typed", "Roll it for me": "rolled" }, roll);
  if (how !== "rolled") return how && $("#ask input").valueAsNumber;
  const face = (sides) => 1 + Math.floor(Math.random() * sides);
  const faces = roll.dice.flatMap(([count, sides]) =>
    Array.from({ length: Math.abs(count) }, () => Math.sign(count) * face(sides)),
  );
  return faces.reduce((sum, each) => sum + each);
}

/** Only for HTML that the server made: its templates escape everything. */
export function showDialog(html) {
  $("#dialog-body").innerHTML = html;
  $("#dialog .problem").textContent = "";
  if (!$("#dialog").open) $("#dialog").showModal();
  const fields = $$("#dialog-body form > label :is(input[data-flag], select)");
  (fields.find((field) => !field.value && field.required) ?? $("#dialog-body form > label [data-flag]") ?? $("#dialog-body .strong"))?.focus();
}

export async function fetchDialog(path, params) {
  $("#dialog").ariaBusy = "true";
  try {
    const response = await fetch(address(path, params));
    if (response.ok) showDialog(await response.text());
    else say((await response.json()).error, true);
  } catch {
    say("The table did not answer.", true);
  }
  $("#dialog").ariaBusy = null;
}

/** The start of just one of the words that a field offers means that word. */
function finish(field) {
  const offered = $$("[data-fill]", field.parentNode).map((it) => it.dataset.fill);
  const fitting = offered.filter((word) => field.value.length > 2 && word.startsWith(field.value.toLowerCase()));
  if (fitting.length === 1) field.value = fitting[0];
}

/** The words that a form's controls come to, in the order in which they stand. */
export function wordsOf(form) {
  return [...form.elements].flatMap((control) => {
    const { words, flag, many, repeats, usual } = control.dataset;
    if (words) return control.checked ? JSON.parse(words) : [];
    if (many !== undefined) return JSON.parse(control.value);
    if (flag === undefined || control.value === usual) return [];
    finish(control);
    const values = repeats === undefined ? [control.value] : control.value.split(",");
    return values.flatMap((value) => (value.trim() ? [flag, value.trim()].filter(Boolean) : []));
  });
}

function isDoubleTap(event) {
  const { target, clientX, clientY, timeStamp, detail } = event;
  const near = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < 12;
  const doubled = detail > 0 && near && timeStamp - lastTap.timeStamp < DOUBLE_TAP;
  // By place, not by button: the first tap may have put another button under the finger.
  if (!target.closest("button[data-do], form[data-command] button:not([type])")) return false;
  if (!doubled) lastTap = { clientX, clientY, timeStamp };
  return doubled;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (isDoubleTap(event)) return event.preventDefault();
  if (button?.dataset.do) send(JSON.parse(button.dataset.do));
  if (button?.dataset.fill) {
    const field = $("input", button.closest("label"));
    field.value = button.dataset.fill;
    field.focus();
  }
});

// Enter sends a form from a list too, as it does from a text field.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("form[data-command] select")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.matches(".question")) {
    event.preventDefault();
    send($("input", form).value);
  }
  if (!form.dataset.command) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (await send([...JSON.parse(form.dataset.command), ...wordsOf(form)])) form.reset();
  form.ariaBusy = null;
});

document.addEventListener("change", async ({ target }) => {
  const { set, unset } = target.dataset;
  if (!set) return;
  const words = unset ? JSON.parse(target.checked ? set : unset) : [...JSON.parse(set), target.value.trim()];
  target.blur();
  const done = await send(words);
  if (!done) revert(target);
});

// What is typed over a value replaces it. On the click too, which would put a caret in it.
for (const type of ["focusin", "click"]) {
  document.addEventListener(type, ({ target }) => {
    if (target.matches("input.in-place:not(.title)") && target.value === target.defaultValue) target.select();
  });
}
