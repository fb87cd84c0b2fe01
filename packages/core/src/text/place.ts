/** The object or list that holds a value, and the value's position there. */
export interface Holder {
  /** Undefined for a list. */
  readonly keys: readonly unknown[] | undefined;
  /** All that it holds. Read them, and never change them. */
  readonly values: readonly unknown[];
  /** The value's position in `keys` and `values`. */
  readonly index: number;
  /** What holds this one in turn. */
  readonly outer: Holder | undefined;
}

/** Where a piece of text stands. Names may be the user's text: keep them out of traces. */
export interface Place {
  /** A number comes as its digits. "key" is the key of an object or a map. */
  readonly kind: "string" | "number" | "key";
  /** The nearest field's name, as in `{ phone: "…" }`. */
  readonly key?: string | undefined;
  /** The fields around the value, outermost first and ending with `key`: `["dob", "year"]`. */
  readonly fields?: readonly string[] | undefined;
  /** Leads to the value's neighbours. It is not enumerable, so a place can be logged or sent without them. */
  readonly holder?: Holder | undefined;
}

/** JSON text can nest without bound, and every value asks for its own path. */
const MOST_LEVELS = 16;

/** The place of a value in a structure. Its fields are worked out only for a finder that asks. */
export class ValuePlace implements Place {
  readonly #holder: Holder | undefined;

  constructor(
    readonly kind: Place["kind"],
    readonly key: string | undefined,
    holder: Holder | undefined,
  ) {
    this.#holder = holder;
  }

  get holder(): Holder | undefined {
    return this.#holder;
  }

  get fields(): string[] {
    if (this.key === undefined) return [];
    const names: string[] = [];
    for (let at = this.#holder, level = 0; at && level < MOST_LEVELS; at = at.outer, level++) {
      const name = at.keys?.[at.index];
      if (typeof name === "string") names.unshift(name);
    }
    // A field called "value" goes by its label, or by the field around it.
    if (names.at(-1) !== this.key) names.pop();
    if (names.at(-1) !== this.key) names.push(this.key);
    return names;
  }
}

/** The place of a reply, a message's words or a stream, which stand in no field. */
export const prosePlace = (): Place => new ValuePlace("string", undefined, undefined);
