import type { Finding } from "@baluster/core";
import { plainText } from "@baluster/core/toolkit";
import type { Content } from "./classify.js";
import { ANYTHING } from "./shapes.js";
import { meaningOf } from "./terms.js";

/** A label or a token from an earlier check. A history comes back with them on every turn. */
const REPLACEMENT = /\[(?:[A-Z][A-Z\d_]{1,80}|[\w-]{1,64}_\d{1,15})\]/g;
const MASKED = /^\*+.{0,4}$/su;
const PIECE = /[\p{L}\d](?:.*[\p{L}\p{M}\d])?/su;
const NEXT_LABEL = /\p{L}["'*]{0,2} ?[:：=](?!\/)/u;
/** How much of an open-ended text can be one value. */
const LONGEST_LEAD = 240;

/** Cuts a text where the next label starts, as in "First name: Ada Last name: King". */
function beforeNextLabel(text: string): string {
  const mark = text.search(NEXT_LABEL);
  if (mark < 0) return text;
  const words = text.slice(0, mark + 1).split(/(?<=, ?(?! )|[^,] )/);
  const comma = words.findLastIndex((word) => /[,.] ?$/.test(word));
  const known = [4, 3, 2].find((count) => {
    const { term, qualifier } = meaningOf(words.slice(-count).join(""));
    return count < words.length && term && !qualifier;
  });
  const kept = comma >= 0 && comma >= words.length - 4 ? comma + 1 : words.length - (known ?? 1);
  return words.slice(0, kept).join("").replace(/,? ?$/, "");
}

/** The spans of a field's value to hide. If `exact` is false, other things may follow it in the text. */
export function findInValue(text: string, exact: boolean, { type, shape }: Content): Finding[] {
  const written = exact || shape === ANYTHING ? text : text.slice(0, LONGEST_LEAD);
  const plain = plainText(written);
  const all = plain?.text ?? written;
  const start = all.length - all.trimStart().length;
  const trimmed = all.trim();
  const value = exact || shape === ANYTHING ? trimmed : shape.lead.exec(beforeNextLabel(trimmed))?.[0];
  if (!value || MASKED.test(value)) return [];
  const rest = value.replace(REPLACEMENT, ({ length }) => "\0".repeat(length));
  const spans: [number, number][] = [];
  if (rest === value) spans.push([start, start + value.length]);
  else {
    for (const { 0: between, index } of rest.matchAll(/[^\0]+/g)) {
      const piece = PIECE.exec(between);
      if (piece) spans.push([start + index + piece.index, start + index + piece.index + piece[0].length]);
    }
  }
  return spans
    .filter(([from, to]) => shape.fits(all.slice(from, to)))
    .map(([from, to]) => ({ type, ...(plain?.original(from, to) ?? { start: from, end: to }) }));
}
