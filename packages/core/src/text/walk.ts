import type { GuardContext } from "../contract/context.js";
import { failure, GuardrailError } from "../contract/error.js";
import { isObject, type Message, type Path } from "../contract/values.js";
import type { Limits } from "../runner/limits.js";
import { dateText, holdsNoText, openContainer } from "./containers.js";
import { fieldName, isLabel } from "./field-names.js";
import { looksLikeJson } from "./json-grammar.js";
import { outlineJson } from "./json-outline.js";
import { JsonReader, tokenLocator } from "./json-text.js";
import { lengthOf } from "./limits.js";
import { isBareMessage, isEnvelope, isStructural } from "./message-fields.js";
import { type Steps, shouldYield } from "./pace.js";
import { type Holder, type Place, prosePlace, ValuePlace } from "./place.js";
import {
  type KeyEdit,
  type Rewrite,
  renamedKeys,
  rewriteJson,
  type TokenEdit,
  withContent,
} from "./rewrites.js";

/** Maps an offset in a string that was decoded from JSON text back to the caller's text. */
export type Locate = (offset: number) => number;

/** Steps that read part of a value, and give its rewrite. Undefined if there is nothing to do. */
export type Reading<T> = Steps<Rewrite<T>> | undefined;

export interface Visitor {
  /** Reads one string, number or key. `path` holds only until the reading has ended. */
  visit(text: string, place: Place, path: Path, locate?: Locate): Reading<string>;
}

export interface WalkOptions {
  /** Also visits each `Date`, as its ISO text. */
  readonly dates?: boolean | undefined;
  readonly limits?: Limits | undefined;
  readonly paths?: GuardContext["paths"];
}

type Fields = Record<string, unknown>;

/** The part of a message's own structure that a value lies in, and the key which that part lies under. */
type Envelope = { readonly owner: Fields; readonly ownerKey: string | undefined } | undefined;

/** A key of this form stands in a finding's path by name. Any other stands by its position. */
const FIELD_NAME = /^[a-z_$][a-z_$-]{0,31}\d{0,2}$/i;

/** Made once, since most objects have few keys. */
const POSITIONS = /* @__PURE__ */ Array.from({ length: 32 }, (_, at) => `#${at}`);

/** Each level is decoded anew, so without a limit the cost would not be linear. */
const MOST_NESTED_JSON = 16;

/** The one walk over values that every text guard shares. A rewrite shares the parts that did not change. */
export class Walker {
  readonly #visitor: Visitor;
  readonly #options: WalkOptions;
  readonly #path: (string | number)[] = [];
  #role: string | undefined;

  constructor(visitor: Visitor, options: WalkOptions) {
    this.#visitor = visitor;
    this.#options = options;
  }

  /** A reply or a message's words. They are never read as JSON, because a stream of them could not be. */
  prose(text: string): Reading<string> {
    return this.#visitor.visit(text, prosePlace(), this.#path);
  }

  /** The messages of a history that `covers` selects. */
  *history(messages: readonly Message[], covers?: (message: Message) => boolean): Steps<Rewrite<Message[]>> {
    let rewritten: Message[] | undefined;
    for (let at = 0; at < messages.length; at++) {
      const message = messages[at] as Message;
      if (shouldYield(lengthOf(message.content))) yield;
      if (covers && !covers(message)) continue;
      this.#role = message.role;
      this.#path.push(at);
      let rewrite: Rewrite<unknown>;
      if (isBareMessage(message)) {
        this.#path.push("content");
        const reading = this.prose(message.content);
        const content = reading && (yield* reading);
        rewrite = content && { value: withContent(message, content.value) };
        this.#path.pop();
      } else rewrite = yield* this.#container(message as unknown as Fields, undefined, true);
      this.#path.pop();
      if (!rewrite) continue;
      rewritten ??= messages.slice();
      rewritten[at] = rewrite.value as Message;
    }
    return rewritten && { value: rewritten };
  }

  value(value: unknown, key?: string, envelope?: Envelope, holder?: Holder): Reading<unknown> {
    if (typeof value === "string") {
      if (!envelope || (key !== "content" && key !== "text")) return this.#text(value, key, holder);
      return this.#role === "tool" || this.#role === "function" || envelope.owner.type === "tool_result"
        ? this.#text(value, undefined)
        : this.prose(value);
    }
    if (typeof value === "number" || typeof value === "bigint") {
      return this.#visitor.visit(`${value}`, new ValuePlace("number", key, holder), this.#path);
    }
    if (!isObject(value)) return undefined;
    const date = this.#options.dates && dateText(value);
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
  ): Reading<string> {
    const place = new ValuePlace("string", key, holder);
    return looksLikeJson(text)
      ? this.#json(text, place, locate, nesting)
      : this.#visitor.visit(text, place, this.#path, locate);
  }

  *#json(json: string, place: Place, locate: Locate | undefined, nesting: number): Steps<Rewrite<string>> {
    const outline = yield* outlineJson(json, this.#options.limits);
    if (!outline) {
      const reading = this.#visitor.visit(json, place, this.#path, locate);
      return reading && (yield* reading);
    }
    if (nesting === MOST_NESTED_JSON) {
      throw new GuardrailError(`JSON text is encoded within JSON text past the limit of ${nesting} times`);
    }
    const edits: TokenEdit[] = [];
    for (const reader = new JsonReader(json, outline, place.key, place.holder); !reader.done; ) {
      const token = reader.next();
      if (shouldYield(token?.text.length)) yield;
      if (!token) continue;
      const { start, end, kind, text, key, holder } = token;
      const inner = tokenLocator(json, token);
      const outer = locate ? (offset: number) => locate(inner(offset)) : inner;
      const reading =
        kind === "string"
          ? this.#text(text, key, holder, outer, nesting + 1)
          : this.#visitor.visit(text, new ValuePlace(kind, key, holder), this.#path, outer);
      const rewrite = reading && (yield* reading);
      if (rewrite) edits.push({ start, end, key: kind === "key" ? text : undefined, value: rewrite.value });
    }
    return edits.length > 0 ? { value: yield* rewriteJson(json, outline, edits) } : undefined;
  }

  #key(key: unknown): Reading<unknown> {
    if (typeof key !== "string") return this.value(key);
    return this.#visitor.visit(key, new ValuePlace("key", undefined, undefined), this.#path);
  }

  *#container(
    owner: Fields,
    ownerKey: string | undefined,
    isEnvelope: boolean,
    outer?: Envelope,
    around?: Holder,
  ): Steps<Rewrite<unknown>> {
    const container = openContainer(owner);
    if (!container) {
      if (holdsNoText(owner)) return undefined;
      throw failure("the value holds an object that cannot be scanned, such as a promise: pass plain data");
    }
    const { keys, values } = container;
    const envelope = keys ? (isEnvelope ? { owner, ownerKey } : undefined) : outer;
    const keyEdits: KeyEdit[] = [];
    let newValues: unknown[] | undefined;
    let label = ownerKey;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      const key = keys?.[at];
      if (shouldYield(lengthOf(key) + lengthOf(value))) yield;
      const name = typeof key === "string" ? key : undefined;
      if (name && typeof value === "string" && isStructural(owner, ownerKey, name, value, isEnvelope))
        continue;
      const isFieldName = name !== undefined && FIELD_NAME.test(name);
      const last = this.#path.push(keys ? (POSITIONS[at] ?? `#${at}`) : at) - 1;
      const keyReading = keys && !(isEnvelope && isFieldName) ? this.#key(key) : undefined;
      const keyRewrite = keyReading && (yield* keyReading);
      if (keyRewrite) keyEdits.push({ at, value: keyRewrite.value });
      else if (isFieldName && (isEnvelope || this.#options.paths !== "positions")) this.#path[last] = name;
      const field = typeof value === "string" && !isEnvelope ? fieldName(name, label) : name;
      // A message's own structure is no part of the record that it carries.
      const holder = keys && isEnvelope ? undefined : { keys, values, index: at, outer: around };
      const reading = this.value(value, keys ? field : ownerKey, envelope, holder);
      const rewrite = reading && (yield* reading);
      if (rewrite) {
        newValues ??= values.slice();
        newValues[at] = rewrite.value;
      }
      if (typeof value === "string" && isLabel(name, value)) label = value;
      this.#path.pop();
    }
    if (!newValues && keyEdits.length === 0) return undefined;
    const newKeys = keys && keyEdits.length > 0 ? yield* renamedKeys(keys, keyEdits) : keys;
    return { value: yield* container.rebuildInSteps(newValues ?? values.slice(), newKeys ?? []) };
  }
}
