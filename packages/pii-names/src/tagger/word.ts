import { hashOf, mix } from "./hash.js";
import { bare, type Entry, KINDS, lookUp } from "./lexicon.js";
import { Form, formAndShape } from "./spelling.js";
import type { Table } from "./table.js";

/** A word gives features to the tokens up to this far from it. */
export const REACH = 2;
/** How many tokens a word gives features to, itself included. A "place" is an index among them, from the left. */
export const PLACES = 2 * REACH + 1;

/** What is known of a token without its context. */
export interface Word {
  readonly spelling: string;
  readonly form: number;
  readonly kind: (typeof KINDS)[number];
  readonly entry: Readonly<Entry>;
  /** Whether it is usually written in lower case. */
  readonly isOrdinary: boolean;
  /** Keys for the word, from the most exact to the most general. */
  readonly id: number;
  readonly fine: number;
  readonly coarse: number;
  readonly shape: number;
  /** Worked out on first use: its part in the sieve's scores and in the CRF's, and whether it means "street". */
  sieved: readonly number[] | undefined;
  evidence: readonly number[] | undefined;
  isStreet: boolean | undefined;
}

/** One of a few classes: the word's kind, or else how far it is a name and how far an ordinary word. */
function classOf({ given, family, place, common, capital, kind }: Entry): number {
  const ordinary = common === 0 || capital === 3 ? 0 : capital === 2 ? 1 : 2;
  if (kind > 0) return 100 + kind * 4 + (KINDS[kind] === "name" ? ordinary : Number(given > 1));
  if (place === 2) return 90 + (given > 0 ? 1 : 0);
  const name = given > 1 ? 4 : given > 0 ? 3 : family > 1 ? 2 : family > 0 ? 1 : 0;
  if (name === 0 && ordinary === 0) return place > 0 ? 80 : capital > 0 ? 81 : 82;
  return ordinary * 5 + name;
}

export const hasCapital = ({ form }: Word): boolean => form === Form.capital || form === Form.upper;

export const isLetters = (word: Word): boolean => word.form === Form.lower || hasCapital(word);

export function describe(spelling: string, lexicon: Table): Word {
  const { form, shape } = formAndShape(spelling);
  const hasLetters = form >= Form.lower && form <= Form.upper;
  const key = hashOf(form === Form.mark ? spelling.trim() : bare(spelling));
  const entry = lookUp(lexicon, hasLetters ? key : 0);
  const { given, family, place, common, capital, kind, own } = entry;
  const listed = given + (family > 0 ? 4 : 0) + (place > 0 ? 8 : 0);
  return {
    spelling,
    form,
    kind: KINDS[kind] ?? "none",
    entry,
    isOrdinary: common > 0 && capital < 2,
    id: hasLetters ? key * own : form === Form.code ? shape : key,
    fine: hasLetters ? mix(mix(shape, classOf(entry)), listed) : shape,
    coarse: hasLetters ? mix(spelling.length === 1 ? shape : form, classOf(entry)) : shape,
    shape,
    sieved: undefined,
    evidence: undefined,
    isStreet: undefined,
  };
}
