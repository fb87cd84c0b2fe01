import { asJson } from "../approvals/as-json.js";
import { isObject } from "../contract/values.js";
import { holdsNoText } from "../text/containers.js";
import { checkFields, type Field, type Source } from "./check-fields.js";
import { ENTER, type FieldVisitor, mapFields } from "./map-fields.js";
import type { Scope } from "./scope.js";
import {
  directsRequest,
  type Fields,
  holdsData,
  isCodeChoice,
  isFieldName,
  kindOf,
  namesProperty,
  type Position,
} from "./structure.js";
import { opaqueParts, uninspected } from "./uninspected.js";

/** The options of `GuardedRun.clean`. The default stage is "output". */
export interface CleanOptions extends Partial<Source> {
  /** Keys, at any depth, whose values are left as they are. */
  readonly keep?: readonly string[] | undefined;
}

/** Lets a reply supply the checked form of values that repeat its text or hold offsets into it. */
export interface Known {
  /** Gives what takes the value's place, or undefined if it has to be checked. */
  replace(value: unknown, position: Position): unknown;
  within(owner: Fields): Known;
}

interface Cleaning extends Pick<CleanOptions, "keep"> {
  readonly partial?: boolean | undefined;
  /** Log probabilities spell out the text as the model wrote it, so they stay only if that text does. */
  readonly keepLogprobs?: boolean;
  readonly known?: Known;
}

const emptied = (value: unknown): unknown =>
  typeof value === "string" ? "" : Array.isArray(value) ? [] : {};

function stringsIn(value: unknown): string[] {
  const strings = new Set<string>();
  const note = (text: string) => strings.add(text) && text;
  mapFields(value, { value: (item) => (typeof item === "string" ? note(item) : ENTER), key: note });
  return [...strings];
}

/** Checks the strings in metadata. It caches verdicts, because every chunk repeats the same metadata. */
export class Cleaner {
  readonly #scope: Scope;
  readonly #source: Source;
  /** By a field's JSON, what takes its value's place, or undefined if it stays. */
  readonly #verdicts = new Map<string, unknown>();
  readonly #reported = new Set<string>();

  constructor(scope: Scope, source: Source) {
    this.#scope = scope;
    this.#source = source;
  }

  /** Reports, once for each kind, what the value holds that guards cannot read. */
  report(value: unknown, keep?: readonly string[]): void {
    const unread = new Set<string>();
    mapFields(value, {
      value(item, position) {
        if (keep?.includes(position.key)) return item;
        if (typeof item === "string" && item && kindOf(item, position) === "media") {
          unread.add(
            /image|audio|video/.exec(`${position.owner.type} ${position.ownerKey} ${position.key}`)?.[0] ??
              "file",
          );
        }
        return ENTER;
      },
      closed: (item) => item instanceof Date || unread.add(holdsNoText(item) ? "file" : "object"),
    });
    const named = keep?.includes("type") ? new Set<string>() : opaqueParts(value);
    for (const type of named.size > 0 ? named : unread) {
      if (!this.#reported.has(type)) uninspected(this.#scope, this.#source.stage, `content of type ${type}`);
      this.#reported.add(type);
    }
  }

  async clean<Value>(value: Value, cleaning: Cleaning): Promise<Value> {
    const unchecked = new Map<string, Field>();
    const first = mapFields(value, this.#visitor(cleaning, unchecked));
    if (unchecked.size === 0) return first as Value;
    const checked = await checkFields(this.#scope, this.#source, [...unchecked.values()]);
    for (const [at, [json, field]] of [...unchecked].entries()) {
      const [given] = Object.values(field);
      const [shown = emptied(given)] = Object.values(checked[at] ?? {});
      const stays = shown === given || JSON.stringify(asJson([shown])) === JSON.stringify(asJson([given]));
      this.#verdicts.set(json, stays ? undefined : shown);
    }
    return mapFields(value, this.#visitor(cleaning, unchecked)) as Value;
  }

  #visitor(cleaning: Cleaning, unchecked: Map<string, Field>): FieldVisitor {
    const { keep, partial, keepLogprobs, known } = cleaning;
    const checked = (key: string, value: unknown): unknown => {
      if (partial) return emptied(value);
      const field = { [isFieldName(key) ? key : "text"]: value };
      const json = JSON.stringify(typeof value === "string" ? field : asJson(field));
      if (!this.#verdicts.has(json)) unchecked.set(json, field);
      return this.#verdicts.get(json) ?? value;
    };
    const { stage } = this.#source;
    return {
      value(value, position) {
        const { key } = position;
        if (keep?.includes(key) || value === "" || (stage === "input" && directsRequest(value, position)))
          return value;
        if (typeof value === "string") {
          if (kindOf(value, position) !== "text") return value;
          if (namesProperty(value, position)) return isFieldName(value) ? value : checked("text", value);
          // In a tool's result a schema's choices are often real data, so there they are checked.
          if (stage !== "toolResult" && isCodeChoice(value, position)) return value;
        }
        const replaced = known?.replace(value, position);
        if (replaced !== undefined) return replaced;
        if (typeof value === "string") return checked(key, value);
        if (!isObject(value) || !(key === "logprobs" || holdsData(value, position))) return ENTER;
        if (Object.keys(value).length === 0) return ENTER;
        if (key !== "logprobs") return checked(key, value);
        // Keep all log probabilities or none, because each token's bytes give its text away too.
        const tokens = keepLogprobs && stringsIn(value);
        return tokens && checked("text", tokens) === tokens ? value : Array.isArray(value) ? [] : null;
      },
      key: (key) => String(checked("text", key)),
      within: known && ((owner) => this.#visitor({ ...cleaning, known: known.within(owner) }, unchecked)),
    };
  }
}

export async function clean<Value>(scope: Scope, value: Value, options: CleanOptions = {}): Promise<Value> {
  const cleaner = new Cleaner(scope, { ...options, stage: options.stage ?? "output" });
  cleaner.report(value, options.keep);
  return cleaner.clean(value, { keep: options.keep });
}
