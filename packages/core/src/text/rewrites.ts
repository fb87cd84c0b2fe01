import type { Message } from "../contract/values.js";
import type { Container } from "./containers.js";
import type { JsonOutline } from "./json-outline.js";
import { piecesOf } from "./long-text.js";
import { LONG_TEXT, mapInSteps, type Steps, shouldYield } from "./pace.js";
import { copySymbols } from "./rebuild.js";
import { TextBuilder } from "./text-builder.js";

/**
 * Steps that make a rewritten value. They are run after the whole value has been read, so that replacements can be
 * awaited in between. Undefined if nothing changes.
 */
export type Rewrite<T> = Steps<T> | undefined;

/** The rewrite of a container's key or value at one position. */
export interface ItemEdit {
  readonly at: number;
  readonly rewrite: Steps<unknown>;
}

/** The rewrite of one token of JSON text. */
export interface TokenEdit {
  readonly start: number;
  readonly end: number;
  /** The token's text, if it is a key. */
  readonly key: string | undefined;
  readonly rewrite: Steps<string>;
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

function* renamedKeys(keys: readonly unknown[], edits: readonly ItemEdit[]): Steps<unknown[]> {
  const staying = new Set();
  let next = 0;
  const renamed = yield* mapInSteps(keys, (key, at) => {
    if (edits[next]?.at === at) next++;
    else staying.add(key);
    return key;
  });
  const name = keyNamer(staying);
  for (const { at, rewrite } of edits) {
    renamed[at] = name(yield* rewrite);
    if (shouldYield()) yield;
  }
  return renamed;
}

export function* rewriteList(items: readonly unknown[], edits: readonly ItemEdit[]): Steps<unknown[]> {
  const rewritten = items.slice();
  for (let next = 0; next < edits.length; next++) {
    const { at, rewrite } = edits[next] as ItemEdit;
    rewritten[at] = yield* rewrite;
    if (shouldYield()) yield;
  }
  return rewritten;
}

export function* rewriteContainer(
  container: Container,
  valueEdits: readonly ItemEdit[],
  keyEdits: readonly ItemEdit[],
): Steps<unknown> {
  const { keys = [] } = container;
  const values = yield* rewriteList(container.values, valueEdits);
  return yield* container.rebuildInSteps(
    values,
    keyEdits.length > 0 ? yield* renamedKeys(keys, keyEdits) : keys,
  );
}

/** For a message that has only a role and content. */
export function* rewriteContent(message: Message, content: Steps<string>): Steps<Message> {
  const rewritten = { role: message.role, content: yield* content };
  copySymbols(message, rewritten);
  return rewritten;
}

type JsonKeyNamer = (key: string, wanted: string) => string;

/** Names the rewritten keys of JSON text. A key gets the same name wherever it stands. */
export function* jsonKeyNamer({ containers }: JsonOutline, edits: readonly TokenEdit[]): Steps<JsonKeyNamer> {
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

/** `name` is needed only if a key is rewritten. */
export function* rewriteJson(json: string, edits: readonly TokenEdit[], name?: JsonKeyNamer): Steps<string> {
  const result = new TextBuilder();
  let copied = 0;
  for (const { start, end, key, rewrite } of edits) {
    const wanted = yield* rewrite;
    const text = name && key !== undefined ? name(key, wanted) : wanted;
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
