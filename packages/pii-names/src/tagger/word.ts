import { hashOf, mix } from "./hash.js";
import { bare, type Entry, KINDS, lookUp } from "./lexicon.js";
import type { Table } from "./table.js";
import { isWordUnit } from "./tokens.js";

/** A word informs the tokens up to this far from it. */
export const REACH = 2;

/** The ways in which a token is written. */
export const Form = { mark: 0, opaque: 1, lower: 2, capital: 3, upper: 4, number: 5, code: 6 } as const;

/** What is known of a token without its context. */
export interface Word {
  readonly spelling: string;
  readonly form: number;
  readonly kind: (typeof KINDS)[number];
  /** Keys for the word, from the most exact to the most general. */
  readonly id: number;
  readonly fine: number;
  readonly coarse: number;
  readonly shape: number;
  /** Whether it is usually written in lower case. */
  readonly isOrdinary: boolean;
  readonly entry: Readonly<Entry>;
  /** Its `wordFeatures`, in the form that the reader needs: summed to tag, listed to train. */
  readonly evidence: readonly number[];
}

function formOf(spelling: string): number {
  if (spelling.length > 3 && spelling.startsWith("<")) return Form.opaque;
  if (!isWordUnit(spelling.charCodeAt(0))) return Form.mark;
  if (/[\d_]/.test(spelling)) return /^\d+[A-Za-z]{0,2}$/.test(spelling) ? Form.number : Form.code;
  if (spelling === spelling.toLowerCase()) return Form.lower;
  if (spelling === spelling.toUpperCase()) return Form.upper;
  return /^[a-z]+[A-Z]/.test(spelling) ? Form.code : Form.capital;
}

/** "Xx" for Maria, "XxXx" for McLeod, "000x" for 221b. Short words and numbers keep their length. */
function shapeOf(spelling: string, form: number): string {
  if (form === Form.mark || form === Form.opaque) return spelling;
  const letters = spelling.replace(/\p{Ll}\p{M}*/gu, "x").replace(/\p{Lu}\p{M}*/gu, "X");
  const shape = letters.replace(/\d/g, "0").replace(/(?<=0{7})0+/g, "");
  if (form === Form.code && spelling.includes("_")) return "x_x";
  if (shape.length <= (form === Form.upper ? 3 : 2) || form === Form.number) return shape;
  if (form === Form.code && shape.length <= 4) return shape;
  return shape
    .replace(/(.)\1+/g, "$1")
    .slice(0, 5)
    .concat("+");
}

/** One of a few classes: the word's kind, or else how far it is a name and how far an ordinary word. */
function classOf({ given, family, place, common, capital, kind }: Entry): number {
  if (kind > 0) return 100 + kind * 2 + (given > 1 ? 1 : 0);
  const ordinary = common === 0 || capital === 3 ? 0 : capital === 2 ? 1 : 2;
  if (place === 2) return 90 + (given > 0 ? 1 : 0);
  const name = given > 1 ? 4 : given > 0 ? 3 : family > 1 ? 2 : family > 0 ? 1 : 0;
  if (name === 0 && ordinary === 0) return place > 0 ? 80 : capital > 0 ? 81 : 82;
  return ordinary * 5 + name;
}

const keys = (salt: number, ...values: number[]): number[] =>
  values.map((value, at) => mix(salt + at, value));

/**
 * Describes a token. `gather` gets the keys of its features for each of the tokens that it informs, from
 * `REACH` before it to `REACH` after, and gives the word's `evidence`.
 */
export function describe(spelling: string, lexicon: Table, gather: (features: number[][]) => number[]): Word {
  const form = formOf(spelling);
  const isLetters = form === Form.lower || form === Form.capital || form === Form.upper;
  const letters = form === Form.mark ? spelling.trim() : bare(spelling);
  const entry = lookUp(lexicon, isLetters ? letters : "");
  const { given, family, place, common, capital, kind, own } = entry;

  const shape = hashOf(shapeOf(spelling, form));
  const isOwn = isLetters ? own === 1 : form !== Form.code;
  const id = isOwn ? hashOf(letters) : isLetters ? 0 : shape;
  const coarse = isLetters ? mix(letters.length === 1 ? shape : form, classOf(entry)) : shape;
  const listed = given + 4 * family + 16 * place + 64 * common + 256 * capital + 1024 * kind;
  const fine = isLetters
    ? mix(mix(shape, classOf(entry)), given + (family > 0 ? 4 : 0) + (place > 0 ? 8 : 0))
    : shape;

  const suffix = (length: number) => hashOf(letters.slice(-length));
  const itself = keys(100, 0, id, mix(id, form), shape, coarse, fine);
  const near = [id, coarse, fine, shape];
  if (isLetters) {
    const lists = [
      listed,
      given,
      family,
      place,
      common + 4 * capital,
      kind,
      given + 4 * common + 16 * capital,
    ];
    itself.push(...keys(110, ...lists.map((list) => mix(form, list))));
    itself.push(...keys(120, listed, mix(Math.min(letters.length, 12), mix(form, listed > 0 ? 1 : 0))));
    if (common < 2 && letters.length > 3) {
      const prefix = (length: number) => hashOf(letters.slice(0, length));
      itself.push(...keys(130, suffix(1), suffix(2), suffix(3), suffix(4), prefix(2), prefix(3)));
      if (letters.length > 7) itself.push(mix(140, suffix(5)));
      if (/[^ -~’]/.test(spelling)) itself.push(mix(141, form));
      near.push(suffix(3));
    }
  }
  return {
    spelling,
    form,
    kind: KINDS[kind] ?? "none",
    id,
    fine,
    coarse,
    shape,
    isOrdinary: common > 0 && capital < 2,
    entry,
    evidence: gather([
      keys(200, id, coarse),
      keys(210, ...near),
      itself,
      keys(220, ...near),
      keys(230, id, coarse),
    ]),
  };
}
