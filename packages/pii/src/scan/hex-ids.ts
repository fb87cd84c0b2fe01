// UUIDs and hashes are random, so now and then a part of one reads as a value or a cue.
import { matchesAt } from "./detector.js";
import { startsLineOrWord } from "./numbers.js";

const IN_UUID = /(?<=(?<![a-z\d])(?=[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![a-z\d]))[\da-f-]{0,35})/iy;

/** Whether an offset is in a UUID. */
export function isInUuid(text: string, at: number): boolean {
  // Saves time: after a space it could only be the UUID's start.
  if (startsLineOrWord(text, at) && text[at + 8] !== "-") return false;
  return matchesAt(IN_UUID, text, at);
}

const WORD_AROUND = /(?<=([a-z\d]*))[a-z\d]*/iy;
const HASH = /^(?:[\da-f]{8,}|[\dA-F]{8,})$/;

/** Whether a word such as "cc" is only some of the digits of a UUID or a hash. */
export function isInHexId(text: string, start: number, end: number): boolean {
  if (/[^\da-f]/i.test(text.slice(start, end))) return false;
  if (isInUuid(text, start)) return true;
  WORD_AROUND.lastIndex = start;
  const [onwards = "", before = ""] = WORD_AROUND.exec(text) ?? [];
  const rest = before + onwards.slice(end - start);
  // With only digits beside it, it labels a number. With only letters, it is part of a name.
  return HASH.test(before + onwards) && /\d/.test(rest) && /\D/.test(rest);
}
