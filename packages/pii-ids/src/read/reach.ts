// Walks from a cue to the values that it names.

import { Gap } from "./gap.js";
import { type Evidence, FIT, type Found, type Kind, matchAt } from "./kind.js";
import { type Passage, REPLACEMENT } from "./vocabulary.js";

const REACH = 120;
const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const TOKEN = new RegExp(
  [
    `(?<replaced>${REPLACEMENT.source})`,
    `(?<particle>[${UNSPACED}])`,
    "(?<number>(?:[$€£₹] ?|[A-Za-z]{1,8})?\\d(?:\\w|[./:-]\\w){0,40})",
    `(?<word>\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+)`,
    "[^]",
  ].join("|"),
  "uy",
);
/** What may stand between two values under one cue. */
const LIST = /,? (?:and (?:mine|his|hers) is|and|or|not|to|und|oder|et|ou|y|e|en|&) |["']?, ["']?|["'],["']/y;

const NEXT_ITEM = /["']?,? ?\r?\n\s{0,12}(?:[*•-] )?["']?/y;
/** "My tax number for 2025 is" names no value yet. */
const YEARS = /^(?:19|20)\d\d(?:[/-]\d{2,4})?$/;
const LONGEST_LIST = 400;

/** Where a walk starts, and what is known there. */
export interface Start {
  readonly at: number;
  /** The evidence for a value that follows at once. */
  readonly evidence: Evidence;
  /** How many other values may come first, as after "name, phone and date of birth". */
  readonly others?: number;
  /** The cue is a heading, so its values may go on down the lines. */
  readonly isHeading?: boolean;
}

/** The value at an offset, and those listed after it. */
function readList({ text, labels }: Passage, kind: Kind, { at, evidence, isHeading }: Start): Found[] {
  const found: Found[] = [];
  for (let start = at; start < at + LONGEST_LIST; ) {
    const reading = kind.read(text, start, found.length > 0 ? "introduced" : evidence);
    if (!reading) break;
    found.push({ ...reading, start, type: kind.type });
    const joint = ((isHeading && matchAt(NEXT_ITEM, text, reading.end)) ||
      matchAt(LIST, text, reading.end))?.[0];
    if (!joint) break;
    start = reading.end + joint.length;
    if (labels.some((label) => label.start === start)) break;
  }
  return found;
}

/**
 * The values of a kind that a cue reaches: none if its value has been replaced already, and undefined if it
 * has no value. `next` is the index of the label after the cue.
 */
export function reach(passage: Passage, kind: Kind, next: number, from: Start): Found[] | undefined {
  const { text, labels } = passage;
  const gap = new Gap(text, kind, from.others ?? 0);
  let isInName = labels[next - 1]?.end === from.at;
  let [wordEnd, valueEnd] = [from.at, -2];
  for (let at = from.at; at < Math.min(text.length, from.at + REACH); ) {
    while ((labels[next]?.start ?? Infinity) < at) next++;
    const label = labels[next]?.start === at ? labels[next] : undefined;
    const token = matchAt(TOKEN, text, at) as RegExpExecArray;
    const { replaced, particle, number, word } = token.groups ?? {};
    const evidence = (number || word || particle) && gap.evidence(from.evidence);
    const found = evidence ? readList(passage, kind, { ...from, at, evidence }) : [];
    // A short label can pass for the letters of an id.
    if (found[0] && !(label && found[0].fit < FIT.checked)) return found;
    const wasFound = replaced?.startsWith("*") || replaced?.startsWith(`[${kind.type}`);
    if (wasFound && gap.others === 0) return [];

    let goesOn: boolean;
    if (label) goesOn = gap.label(label);
    else if (replaced?.startsWith("[PERSON")) goesOn = gap.name();
    else if (number && kind.type !== "DATE_OF_BIRTH" && YEARS.test(number))
      goesOn = gap.word(number, false, isInName);
    else if (replaced || number) goesOn = (at === valueEnd + 1 && text[valueEnd] === " ") || gap.value();
    else if (word) goesOn = gap.word(word, at - wordEnd <= 1, isInName);
    else goesOn = particle ? gap.particle() : gap.mark(at);
    if (!goesOn) return undefined;

    at = label?.end ?? at + token[0].length;
    if (number) valueEnd = at;
    if (label || word) wordEnd = at;
    else isInName &&= token[0] === "_";
  }
  return undefined;
}
