import { failure, GuardrailError } from "../contract/error.js";
import { isObject, type Message, type Path } from "../contract/values.js";
import { dateText, holdsNoText, openContainer } from "./containers.js";
import { fieldName, isLabel } from "./field-names.js";
import { jsonTokens, parseJson, tokenLocator } from "./json-text.js";
import { isEnvelope, isStructural } from "./message-fields.js";
import { type Holder, type Place, prosePlace, ValuePlace } from "./place.js";

/** Makes the rewritten value, later, so that replacements can be awaited between reading and writing. */
type Rewrite<T> = (() => T) | undefined;

/** `path` holds only during the call. `locate` maps offsets in decoded JSON back to the caller's text. */
export type Visitor = (
  text: string,
  place: Place,
  path: Path,
  locate?: (offset: number) => number,
) => Rewrite<string>;

type Locate = Parameters<Visitor>[3];
type Fields = Record<string, unknown>;

/** The envelope that a value lies in, if it does, and the key which that envelope lies under. */
type Envelope = { readonly owner: Fields; readonly ownerKey: string | undefined } | undefined;

const FIELD_NAME = /^[a-z_$][a-z_$-]{0,31}\d{0,2}$/i;

/** Each level is decoded anew, so without a limit the cost would not be linear. */
const MOST_NESTED_JSON = 16;

/** Gives rewritten keys names that differ from each other and from the keys that stay. */
function keyNamer(staying: Iterable<unknown>): (wanted: unknown) => unknown {
  const taken = new Set(staying);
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

/** The one walk over values that every text guard shares. Untouched parts of a value are shared. */
export class Walker {
  readonly #visit: Visitor;
  readonly #path: (string | number)[] = [];
  readonly #readsDates: boolean;
  #role: string | undefined;

  constructor(visit: Visitor, readsDates = false) {
    this.#visit = visit;
    this.#readsDates = readsDates;
  }

  /** A reply or a message's words: never read as JSON, since a stream of them could not be. */
  prose(text: string): Rewrite<string> {
    return this.#visit(text, prosePlace(), this.#path);
  }

  message(message: Message, index: number): Rewrite<unknown> {
    this.#role = message.role;
    this.#path.push(index);
    const rewrite = this.#container(message as unknown as Fields, undefined, true);
    this.#path.pop();
    return rewrite;
  }

  value(value: unknown, key?: string, envelope?: Envelope, holder?: Holder): Rewrite<unknown> {
    if (typeof value === "string") {
      if (!envelope || (key !== "content" && key !== "text")) return this.#text(value, key, holder);
      return this.#role === "tool" || this.#role === "function" || envelope.owner.type === "tool_result"
        ? this.#text(value, undefined)
        : this.prose(value);
    }
    if (typeof value === "number" || typeof value === "bigint") {
      return this.#visit(`${value}`, new ValuePlace("number", key, holder), this.#path);
    }
    if (!isObject(value)) return undefined;
    const date = this.#readsDates && dateText(value);
    if (date) return this.#text(date, key, holder);
    const nested = !!envelope && isEnvelope(value, key ?? "", envelope.owner, envelope.ownerKey);
    return this.#container(value, key, nested, envelope, holder);
  }

  #text(
    text: string,
    key: string | undefined,
    holder?: Holder,
    locate?: Locate,
    nesting = 0,
  ): Rewrite<string> {
    if (!/^\s*[[{"]/.test(text) || parseJson(text) === undefined) {
      return this.#visit(text, new ValuePlace("string", key, holder), this.#path, locate);
    }
    if (nesting === MOST_NESTED_JSON) {
      throw new GuardrailError(`JSON text is encoded within JSON text past the limit of ${nesting} times`);
    }
    const tokens = jsonTokens(text, key, holder);
    const rewrites = tokens.map((token) => {
      const inner = tokenLocator(text, token);
      const outer = locate ? (offset: number) => locate(inner(offset)) : inner;
      return token.kind === "string"
        ? this.#text(token.text, token.key, token.holder, outer, nesting + 1)
        : this.#visit(token.text, new ValuePlace(token.kind, token.key, token.holder), this.#path, outer);
    });
    if (!rewrites.some(Boolean)) return undefined;
    return () => {
      const name = keyNamer(
        tokens.filter(({ kind }, at) => kind === "key" && !rewrites[at]).map((key) => key.text),
      );
      const renamed = new Map<string, unknown>();
      let json = "";
      let copied = 0;
      tokens.forEach((token, at) => {
        let value: unknown = rewrites[at]?.();
        if (value === undefined) return;
        if (token.kind === "key") {
          value = renamed.get(token.text) ?? name(value);
          renamed.set(token.text, value);
        }
        json += text.slice(copied, token.start) + JSON.stringify(value);
        copied = token.end;
      });
      return json + text.slice(copied);
    };
  }

  #container(
    owner: Fields,
    ownerKey: string | undefined,
    isEnvelope: boolean,
    outer?: Envelope,
    around?: Holder,
  ) {
    const container = openContainer(owner);
    if (!container) {
      if (holdsNoText(owner)) return undefined;
      throw failure("the value holds an object that cannot be scanned, such as a promise: pass plain data");
    }
    const { keys, values } = container;
    const envelope = keys ? (isEnvelope ? { owner, ownerKey } : undefined) : outer;
    const keyRewrites: Rewrite<unknown>[] = [];
    const rewrites: Rewrite<unknown>[] = [];
    let label = ownerKey;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      const key = keys?.[at];
      const name = typeof key === "string" ? key : undefined;
      if (name && typeof value === "string" && isStructural(owner, ownerKey, name, value, isEnvelope))
        continue;
      const isFieldName = name !== undefined && FIELD_NAME.test(name);
      const last = this.#path.push(keys ? `#${at}` : at) - 1;
      if (keys && !(isEnvelope && isFieldName)) {
        const rewrite =
          name === undefined
            ? this.value(key)
            : this.#visit(name, new ValuePlace("key", undefined, undefined), this.#path);
        if (rewrite) keyRewrites[at] = rewrite;
      }
      if (isFieldName && !keyRewrites[at]) this.#path[last] = name;
      const field = typeof value === "string" && !isEnvelope ? fieldName(name, label) : name;
      // A message's own structure is no part of the record that it carries.
      const holder = keys && isEnvelope ? undefined : { keys, values, index: at, outer: around };
      const rewrite = this.value(value, keys ? field : ownerKey, envelope, holder);
      if (rewrite) rewrites[at] = rewrite;
      if (typeof value === "string" && isLabel(name, value)) label = value;
      this.#path.pop();
    }
    if (rewrites.length + keyRewrites.length === 0) return undefined;
    return () => {
      const name = keyNamer(keys?.filter((_, at) => !keyRewrites[at]) ?? []);
      return container.rebuild(
        values.map((value, at) => (rewrites[at] ? rewrites[at]() : value)),
        keys?.map((key, at) => (keyRewrites[at] ? name(keyRewrites[at]()) : key)) ?? [],
      );
    };
  }
}
