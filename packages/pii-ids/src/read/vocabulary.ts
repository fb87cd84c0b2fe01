import type { Kind } from "./kind.js";
import { type Phrase, phraseFinder } from "./phrases.js";
import { OTHER_DATES, OTHER_LABELS } from "./words.js";

export type Meaning =
  | { readonly role: "cue" | "hint"; readonly kind: Kind }
  | { readonly role: "otherLabel" | "otherDate"; readonly kind?: undefined };

/** A phrase that names a value: an identifier that we seek, or some other number. */
export type Label = Phrase<Meaning>;

export type LabelFinder = (text: string) => Label[];

/** A text, with the labels in it. */
export interface Passage {
  readonly text: string;
  readonly labels: readonly Label[];
  /** What else may set its topic: earlier text, and the names of the fields and columns around it. */
  readonly surroundings: string;
}

/** What pii puts in a value's place: a label, a token or a mask. */
export const REPLACEMENT = /\[[A-Z][A-Z\d_]{1,70}\]|(?<!\*)\*{3,}(?=[^\s*])[\w ./-]{0,3}\w(?![\w*])/g;

export const withoutReplacements = (text: string): string =>
  text.replace(REPLACEMENT, ({ length }) => "\0".repeat(length));

export function labelFinder(kinds: readonly Kind[]): LabelFinder {
  const find = phraseFinder<Meaning>([
    ...kinds.map((kind) => [kind.cues, { role: "cue", kind }] as const),
    ...kinds.map((kind) => [kind.hints, { role: "hint", kind }] as const),
    [OTHER_LABELS, { role: "otherLabel" }],
    [OTHER_DATES, { role: "otherDate" }],
  ]);
  return (text) => find(text.includes("[") ? withoutReplacements(text) : text);
}

export const isOurs = ({ meanings }: Label): boolean => meanings.some(({ kind }) => kind);

export const isOtherLabel = ({ meanings }: Label): boolean => meanings[0]?.role === "otherLabel";

/** Whether a label says that the value after it is not of this type. */
export const rulesOut = (label: Label, type: string): boolean =>
  isOtherLabel(label) || (type === "DATE_OF_BIRTH" && !isOurs(label));

const JOINS_LABEL =
  /^(?:[ _-]?(?:number|num|no|nr|id|code|ref(?:erence)?|date|on|at|is|was))*[\s"'*:=#.>(-]*$/i;

/** Whether the value at an offset is labelled as an order number or the like. */
export function isLabelledOtherwise({ text, labels }: Passage, start: number, type: string): boolean {
  const last = labels.findLast(({ end }) => end <= start);
  if (!last || start - last.end > 24 || !rulesOut(last, type)) return false;
  const gap = text.slice(last.end, start);
  return JOINS_LABEL.test(gap) && !gap.includes("\n");
}
