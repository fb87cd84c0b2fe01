import { plainText, type SegmentDetector } from "@baluster/core/toolkit";
import { BIRTH_DATE, mayBeSpelled } from "./dates/birth-date.js";
import type { Id } from "./ids/id.js";
import { findCued } from "./read/cued.js";
import { cellsOf, type Field, findInField, hasInnerField, innerFieldsOf, nameOf } from "./read/fields.js";
import type { Found } from "./read/kind.js";
import { kindOf } from "./read/numbers.js";
import { findZoneLines, unmistakableFinder } from "./read/unmistakable.js";
import { isLabelledOtherwise, labelFinder } from "./read/vocabulary.js";

/** Digits of any script, and the fillers of a machine-readable line. */
const MAY_HOLD_VALUE = /\p{Nd}|<<|&lt;&lt;/u;

const LIST_ITEM = /^\s*(?=.{0,20}\d)[\p{L}\d ./"'*•-]{3,32},?\s*$/u;

/** The line that the segment continues or follows. In a list, the heading may be further up. */
function contextOf(before: string): string {
  const line = before.slice(before.lastIndexOf("\n", before.trimEnd().length - 1) + 1);
  return LIST_ITEM.test(line) ? before : line;
}

/** One finding for each run of overlapping ones. The longest gives the type, or else the best fit. */
function joined(found: Found[]): Found[] {
  const runs: Found[] = [];
  for (const next of found.sort((a, b) => a.start - b.start || b.end - a.end || b.fit - a.fit)) {
    const last = runs.at(-1);
    if (!last || next.start >= last.end) runs.push(next);
    else if (next.end > last.end) runs[runs.length - 1] = { ...last, end: next.end };
  }
  return runs;
}

/** Gives the `find` of a detector for birth dates and these ids. */
export function finderOf(ids: readonly Id[]): SegmentDetector["find"] {
  const labelsIn = labelFinder([BIRTH_DATE, ...ids.map(kindOf)]);
  const findUnmistakable = unmistakableFinder(ids);

  /** Whether the value's field or column is named for something else, such as an order. */
  function isUnderOtherName(fields: readonly Field[], { start, type }: Found): boolean {
    const field = fields.find((field) => field.start === start);
    if (!field) return false;
    const text = nameOf(field.names);
    return isLabelledOtherwise({ text, labels: labelsIn(text), surroundings: "" }, text.length, type);
  }

  return (written, place) => {
    const names = place.kind === "key" ? [] : (place.fields ?? (place.key ? [place.key] : []));
    if (!MAY_HOLD_VALUE.test(written) && !mayBeSpelled(written) && !names.some(mayBeSpelled)) return [];

    const plain = plainText(written);
    const segment = plain?.text ?? written;
    const isNested = hasInnerField(segment);
    const earlier = isNested ? place.before : contextOf(place.before);
    const before = plainText(earlier)?.text ?? earlier;
    const text = before + segment;
    const from = before.length;
    const original = (start: number, end: number) =>
      plain?.original(start - from, end - from) ?? { start: start - from, end: end - from };

    const fields = isNested ? innerFieldsOf(text, from) : [];
    if (names.length > 0 && place.before.trim() === "") fields.push({ names, start: from, end: text.length });
    const { columnAt } = place;
    const cells = columnAt
      ? cellsOf(segment, (at) => columnAt(original(from + at, from + at + 1).start))
      : [];
    for (const cell of cells) fields.push({ ...cell, start: from + cell.start, end: from + cell.end });

    const surroundings = [place.before, ...names, ...cells.flatMap(({ names }) => names)].join(" ");
    const passage = { text, labels: labelsIn(text), surroundings };
    const uncued = [...findUnmistakable(segment), ...findZoneLines(segment)]
      .map((found) => ({ ...found, start: from + found.start, end: from + found.end }))
      .filter(({ start, type }) => !isLabelledOtherwise(passage, start, type));
    const inText = [...uncued, ...findCued(passage)].filter(
      (found) =>
        found.start >= from &&
        !isUnderOtherName(fields, found) &&
        !cells.some(({ start }) => from + start > found.start && from + start < found.end),
    );
    const found = [...fields.flatMap((field) => findInField(text, field, labelsIn, surroundings)), ...inText];
    return joined(found).map(({ start, end, type }) => ({ ...original(start, end), type }));
  };
}
