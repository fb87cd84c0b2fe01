import type { Place } from "@baluster/core";
import type { Naming } from "@baluster/core/toolkit";
import { meaningOf } from "./terms.js";

/** A record with more fields than this stands for more than one field. */
const MOST_IN_PAIR = 16;

const sideOf = (key: unknown) => (typeof key === "string" ? meaningOf(key).side : undefined);

/** The names that a value's siblings give it, in any order, as in `{ answer: "Tal", question: "Surname" }`. */
function labelsOf({ holder }: Place): string[] {
  const { keys, values = [], index = 0 } = (holder?.keys ? holder : holder?.outer) ?? {};
  if (!keys || keys.length > MOST_IN_PAIR || sideOf(keys[index]) !== "value") return [];
  return values.filter(
    (value, at): value is string => typeof value === "string" && sideOf(keys[at]) === "label",
  );
}

/** Whether this is the month or the day of `{ dob: [1991, 2, 17] }`, as Java's serialisers write a date. */
const isListedDatePart = (text: string, { kind, holder, key = "" }: Place): boolean =>
  kind === "number" && text.length <= 2 && !holder?.keys && meaningOf(key).term === "birthDate";

/** What else a value of a structure may be called, beside the name of its own field. */
export function otherNamings(text: string, place: Place): Naming[] {
  const paths = isListedDatePart(text, place) ? [["dob", "day"]] : labelsOf(place).map((label) => [label]);
  return paths.map((fields) => ({ fields, record: () => new Map() }));
}
