// UUIDs and hashes are random, so now and then a part of one reads as a value or a cue.
import { matchesAt } from "./detector.js";
import { startsLineOrWord } from "./numbers.js";

const IN_UUID = /(?<=(?<![a-z\d])(?=[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![a-z\d]))[\da-f-]{0,35})/iy;

/** Whether an offset is in a UUID, unless that starts a word there: the rest of it keeps its start from being a value. */
export const isInUuid = (text: string, at: number): boolean =>
  !startsLineOrWord(text, at) && matchesAt(IN_UUID, text, at);

/** The start of a UUID, or a hash. The text may end within either. */
const HEX_ID = /[\da-f]{8}(?:-[\da-f]{4}){1,3}(?:-[\da-f]{0,12})?|[\da-f]{8,}/gi;

/** Whether a word such as "cc" is only some of the digits of a UUID or a hash. */
export function isInHexId(text: string, start: number, end: number): boolean {
  if (/[^\da-f]/i.test(text.slice(start, end))) return false;
  return [...text.matchAll(HEX_ID)].some(({ 0: id, index }) => {
    if (index > start || index + id.length < end) return false;
    // Without another letter, it is a number that is joined to its label.
    return id.includes("-") || /[a-f]/i.test(text.slice(index, start) + text.slice(end, index + id.length));
  });
}
