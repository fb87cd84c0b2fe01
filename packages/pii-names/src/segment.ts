import type { SegmentPlace } from "@baluster/core";
import { type Found, merged, moved, NONE, NOTHING } from "./candidates.js";
import { wordOf } from "./model.js";
import { type Role, roleOf, wordsOfField } from "./roles.js";
import { findInText } from "./text.js";

/** A longer value is prose, which can name people whatever its field is called. */
const LONGEST_THING = 60;
const CAPITALISED = /^\p{Lu}\p{Ll}{1,25}(?: \p{Lu}\p{Ll}{1,25}){0,2}$/u;
const IN_PERSONS_FIELD = 0.7;
/** How the text before a segment ends, unless a long run was cut there. */
const NATURAL_START = /(?:^|[\n。！？]|[.!?] )$/;
const CELL_PARTS = /[^\s,;|│┃"'()]+/g;
const LETTER = /\p{L}/u;

/** The tagger reads a field's name as it reads a label before a colon. */
const LABELS: Record<Role, string> = { person: "Customer", address: "Address", thing: "product" };

/** A listed first name, alone or before other words that are no ordinary ones. */
function isListedName(value: string): boolean {
  if (!CAPITALISED.test(value)) return false;
  const [first, ...rest] = value.split(" ").map(wordOf);
  return (
    !!first?.entry.given &&
    (first.entry.given > 1 || !first.isOrdinary) &&
    rest.every((word) => !word.isOrdinary && word.kind !== "organisation")
  );
}

function findInValue(value: string, field: string, parent?: string): Found {
  if (!LETTER.test(value)) return NOTHING;
  const role = roleOf(field, parent);
  const label = role ? LABELS[role] : wordsOfField(field).at(-1);
  const found = findInText(value, label ? `${label}: ` : "");
  if (
    role === "person" &&
    found.people.every(({ confidence }) => confidence < IN_PERSONS_FIELD) &&
    isListedName(value)
  ) {
    return { ...found, people: [{ start: 0, end: value.length, confidence: IN_PERSONS_FIELD }] };
  }
  const isThing = role === "thing" && value.length <= LONGEST_THING && !/[\n.!?]\s*$|\\n/.test(value);
  return isThing ? { people: NONE, addresses: found.addresses } : found;
}

/** The text of each cell of a row, without the quotes and delimiters around it. */
function cellsOf(row: string, columnAt: (offset: number) => string | undefined) {
  const cells: { start: number; end: number; heading: string | undefined }[] = [];
  for (const { 0: part, index: start } of row.matchAll(CELL_PARTS)) {
    const heading = columnAt(start);
    const open = cells.at(-1);
    const gap = row.slice(open?.end, start);
    // Two columns can have one heading. And a list of names can line up like a table, by chance.
    const goesOn =
      open?.heading === heading
        ? !/[|\t]|[,;]["']?$/.test(gap)
        : gap === " " && !roleOf(heading ?? "") && !roleOf(open?.heading ?? "");
    if (open && goesOn) open.end = start + part.length;
    else cells.push({ start, end: start + part.length, heading });
  }
  return cells;
}

function search(text: string, { kind, key, fields, before, columnAt }: SegmentPlace): Found {
  // A key of several words may be data, as in a tally by person. One word is an identifier.
  if (kind === "number" || (kind === "key" && !text.includes(" "))) return NOTHING;
  if (columnAt) {
    return merged(
      cellsOf(text, columnAt).map(({ start, end, heading = "" }) =>
        moved(findInValue(text.slice(start, end), heading), (from, to) => ({
          start: start + from,
          end: start + to,
        })),
      ),
    );
  }
  const isValue = kind === "string" && key !== undefined && before === "";
  if (isValue) return findInValue(text, key, fields?.at(-2));
  const found = findInText(text, before);
  if (found.people[0]?.start !== 0 || NATURAL_START.test(before.slice(-2))) return found;
  // The cut may have left the "homa" of Oklahoma. The segment before this one overlaps it, and saw the word whole.
  return { ...found, people: found.people.slice(1) };
}

/** pii gives each detector the same segment in turn. This is dropped before the next task, since it holds text. */
let last: { text: string; place: SegmentPlace; found: Found } | undefined;

/** Searches a segment as its place asks: as a key, as the cells of a row, as a field's value or as prose. */
export function findInSegment(text: string, place: SegmentPlace): Found {
  if (last?.place === place && last.text === text) return last.found;
  const found = search(text, place);
  if (!last) {
    void Promise.resolve().then(() => {
      last = undefined;
    });
  }
  last = { text, place, found };
  return found;
}
