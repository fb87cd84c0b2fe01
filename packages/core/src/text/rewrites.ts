import type { Message } from "../contract/values.js";
import type { JsonOutline } from "./json-outline.js";
import { piecesOf } from "./long-text.js";
import { LONG_TEXT, mapInSteps, type Steps, shouldYield } from "./pace.js";
import { copySymbols } from "./rebuild.js";
import { TextBuilder } from "./text-builder.js";

/** What takes the place of a value. Undefined if nothing in it changes. */
export type Rewrite<T> = { readonly value: T } | undefined;

/** The new key at one position of a container. */
export interface KeyEdit {
  readonly at: number;
  readonly value: unknown;
}

/** The new text of one token of JSON text. */
export interface TokenEdit {
  readonly start: number;
  readonly end: number;
  /** The token's old text, if it is a key. */
  readonly key: string | undefined;
  readonly value: string;
}

/** Gives rewritten keys names that differ from each other and from those in `taken`. */
function keyNamer(taken: Set<unknown>): (wanted: unknown) => unknown {
  const copies = new Map<unknown, number>();
  return (wanted) => {
    let name = wanted;
    let copy = copies.get(wanted) ?? 1;
    while (taken.has(name)) name = `${wanted} (${++copy})`;
    copies.set(wanted, copy);
    taken.add(name);
    return name;
  };
}

export function* renamedKeys(keys: readonly unknown[], edits: readonly KeyEdit[]): Steps<unknown[]> {
  const staying = new Set();
  let next = 0;
  const renamed = yield* mapInSteps(keys, (key, at) => {
    if (edits[next]?.at === at) next++;
    else staying.add(key);
    return key;
  });
  const name = keyNamer(staying);
  for (const { at, value } of edits) {
    renamed[at] = name(value);
    if (shouldYield()) yield;
  }
  return renamed;
}

/** For a message that has only a role and content. */
export function withContent(message: Message, content: string): Message {
  const rewritten = { role: message.role, content };
  copySymbols(message, rewritten);
  return rewritten;
}

type JsonKeyNamer = (key: string, wanted: string) => string;

/** Names the rewritten keys of JSON text. A key gets the same name wherever it stands. */
function* jsonKeyNamer({ containers }: JsonOutline, edits: readonly TokenEdit[]): Steps<JsonKeyNamer> {
  const staying = new Set<unknown>();
  for (const { keys = [] } of containers) {
    yield* mapInSteps(keys, (key) => void staying.add(key));
    if (shouldYield()) yield;
  }
  yield* mapInSteps(edits, ({ key }) => staying.delete(key));
  const name = keyNamer(staying);
  const renamed = new Map<string, string>();
  return (key: string, wanted: string): string => {
    if (!renamed.has(key)) renamed.set(key, name(wanted) as string);
    return renamed.get(key) as string;
  };
}

function* quotedInSteps(text: string): Steps<string> {
  let json = "";
  for (const piece of piecesOf(text)) {
    json += JSON.stringify(piece).slice(1, -1);
    yield;
  }
  return `"${json}"`;
}

export function* rewriteJson(json: string, outline: JsonOutline, edits: readonly TokenEdit[]): Steps<string> {
  const name = edits.some(({ key }) => key !== undefined) && (yield* jsonKeyNamer(outline, edits));
  const result = new TextBuilder();
  let copied = 0;
  for (const { start, end, key, value } of edits) {
    const text = name && key !== undefined ? name(key, value) : value;
    result.add(
      json.slice(copied, start) +
        (text.length > LONG_TEXT ? yield* quotedInSteps(text) : JSON.stringify(text)),
    );
    copied = end;
    if (shouldYield(text.length)) yield;
  }
  result.add(json.slice(copied));
  return result.text;
}
