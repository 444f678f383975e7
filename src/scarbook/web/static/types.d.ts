// The types that the page scripts share. Only the type checker reads this.

// Commands. These follow `Word`, `CommandBody` and `Dialogue` in the server.

/** A creature's id, which no rename can change. */
type Id = number;
/** A list is one word in pieces, or with one piece, text in quotes. */
type Word = string | Id | (string | Id)[] | { pieces: Word[]; mark: string };
/** A typed line, or its words. */
type Command = string | Word[];
/** The contents of files in base 64, by name. */
type Files = Record<string, string>;

interface Dialogue {
  seen: number;
  answers: number[];
  settled: string[];
  has_dice: boolean;
}

interface CommandBody {
  command: Command;
  id?: string;
  revision?: number;
  files?: Files;
  page: (Dialogue & { withdraw: boolean }) | { preview: true };
}

// Requests and answers. These follow `Reply` and `refusal` in the server.

type Pairs = (string | number)[][];
type Query = Record<string, string | number> | Pairs;

interface RequestOptions {
  body?: unknown;
  /** Milliseconds. */
  patience?: number;
  stop?: AbortController;
}

interface Line {
  text: string;
  rule?: string | null;
}

interface Roll {
  lowest: number;
  highest: number;
  dice: [count: number, sides: number][];
}

interface Doubt {
  topic: string;
  /** By label, what each choice adds to the command. */
  choices: Record<string, string>;
  answers: number[];
}

interface Done {
  ok: true;
  lines: Line[];
  entry?: number;
  /** Its lines in short. */
  outcome?: string;
  rolls?: { result: number }[];
  preview?: boolean;
  /** By name, where each creature would stand. */
  effects?: Record<string, string>;
  html?: string;
  go_to?: string;
}

interface Refused {
  ok: false;
  error: string;
  roll?: Roll;
  doubt?: Doubt;
  /** A question that is still being worked out, and is to be asked again. */
  later?: true;
}

/** The page's own answer to a command that it did not send, or gave up. */
interface Dropped {
  ok: false;
  isRepeat?: true;
  isCancelled?: true;
}

/** A union in which a field that only some members have reads as undefined in the others. */
type OneOf<T, All = T> = T extends unknown ? T & { [K in Exclude<KeyOfAny<All>, keyof T>]?: undefined } : never;
type KeyOfAny<T> = T extends unknown ? keyof T : never;

type Answer = OneOf<Done | Refused | Dropped>;

interface Suggestion {
  word: string;
  about: string;
}

type Completions = OneOf<{ ok: true; begun: string; suggestions: Suggestion[] } | Refused>;

/** By move, and then by the id of its target. */
type Outlooks = Record<string, Record<string, { brief: string; full: string }>>;

/** Resolves to null once it has been called again. */
type Previewer = (commands: Word[][], files?: Files) => Promise<Answer[] | null>;

// The outbox.

interface SendOptions {
  repeats?: string;
  files?: Files;
  /** The results of rolls that a preview has shown. */
  rolled?: number[];
  /** The only revision at which it may be done. */
  onlyAt?: number;
  insisted?: boolean;
  /** The topic of a doubt that its form has made needless. */
  settled?: string;
}

interface OutboxItem {
  id: string;
  label: string;
  /** When it was given, or its question last answered. */
  at: number;
  command: Command;
  page: Dialogue;
  onlyAt?: number;
  hadFiles: boolean;
  isSlow?: boolean;
  /** The id of a command like it that was overdue when this one was given. */
  repeats?: string;
  isAsking?: boolean;
  withdraw?: boolean;
  // These three do not outlast a reload.
  files?: Files;
  stop?: AbortController;
  resolve?: (answer: Answer) => void;
}

interface HeldInput {
  sign: string;
  at: number;
  take: () => unknown;
}

interface Notice {
  className: string;
  text: string;
  button: string;
  act: () => unknown;
}

/** What `announce` tells and `when` hears, by name. */
interface Announcements {
  done: OutboxItem;
  "turn kept": void;
  drawn: void;
  given: void;
  opened: void;
  refused: void;
  picked: HTMLInputElement;
  selected: void;
  "link ended": void;
}

/** What is kept in the browser's storage, by key. */
interface Kept {
  homes: Record<string, string | undefined>;
  theme: string;
  "real dice": boolean;
  [me: `me ${string}`]: string;
  [outbox: `outbox ${string}`]: OutboxItem[];
}

// Elements.

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What a selector finds in the templates. One that is not listed finds a plain HTMLElement. */
interface Selectors extends HTMLElementTagNameMap {
  "#about": HTMLInputElement;
  "#amount": HTMLInputElement;
  "#ask": HTMLDialogElement;
  "#blow": HTMLFormElement;
  "#book :checked": HTMLInputElement;
  "#by": HTMLSelectElement;
  "#change-first": HTMLButtonElement;
  "#choices button": HTMLButtonElement;
  "#damage": HTMLButtonElement;
  "#dialog": HTMLDialogElement;
  "#dialog-body > form > :is(label, .cells) :is(input[data-flag]:not([type=hidden]), select)": Field;
  "#dialog[open] [data-source]": WithData<"source">;
  "#dialog .dice input:focus": HTMLInputElement;
  "#dialog [data-picks=open]": HTMLInputElement;
  "#dialog[open] input:is([data-flag], [type=search]):focus": HTMLInputElement;
  "#everybody": HTMLInputElement;
  "#find": HTMLInputElement;
  "#line": HTMLInputElement;
  "#look-for": HTMLInputElement;
  "#me": HTMLSelectElement;
  "#members input": HTMLInputElement;
  "#moves .move": MoveCard;
  "#outcome": HTMLOutputElement;
  "#panels [data-quotes]": HTMLOutputElement;
  "#pick": HTMLFormElement;
  '#pick [name="--count"]': HTMLInputElement;
  "#pick .cells input": HTMLInputElement;
  "#pick .search input": HTMLInputElement;
  "#real-dice": HTMLInputElement;
  "#risk": WithData<"question">;
  "#roster": HTMLFormElement;
  "#table .row": WithData<"name">;
  "#who [name=who]": HTMLInputElement;
  ".attempt": HTMLOutputElement;
  ".if-healed": HTMLOutputElement;
  ".mark": HTMLInputElement;
  ".move": MoveCard;
  ".preview": HTMLOutputElement;
  ".targets input": HTMLInputElement;
  ".strong": HTMLButtonElement;
  ".offers [data-fill]": WithData<"fill">;
  "[data-fill]": WithData<"fill">;
  "[data-quotes]": HTMLOutputElement;
  "[data-set]": Field;
  "select[data-once]": Field;
  "[data-usual]": HTMLSelectElement & WithData<"flag">;
  "[name=cells]": HTMLTextAreaElement;
  ".move-row:enabled > details > .cells > :first-child > input": HTMLInputElement;
  '[name="--side"]': HTMLSelectElement;
  "[type=file]": HTMLInputElement;
  "form[data-command] select": HTMLSelectElement;
  "input, select, textarea": Field;
  "input.in-place": HTMLInputElement;
  "input.in-place:not(.title)": HTMLInputElement;
  "input:not([data-stays])": HTMLInputElement;
  "output#amount": HTMLOutputElement;
}

type WithData<Name extends string> = HTMLElement & { dataset: Record<Name, string> };
type MoveCard = WithData<"move" | "aims">;
type Found<S extends string> = S extends keyof Selectors ? Selectors[S] : HTMLElement;

interface Element {
  closest<S extends string>(selector: S): Found<S> | null;
  matches<S extends keyof Selectors>(selector: S): this is Selectors[S];
}

/** An event, with the kind of element that it can come from. */
type EventFrom<Type extends keyof HTMLElementEventMap> = HTMLElementEventMap[Type] & {
  target: Type extends "submit" ? HTMLFormElement : Type extends "input" | "change" ? Field : HTMLElement;
};
