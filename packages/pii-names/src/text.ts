import { plainText } from "@baluster/core/toolkit";
import { continuedAddress } from "./addresses/lines.js";
import { type Found, joined, merged, moved, NOTHING } from "./candidates.js";
import { findInLine } from "./line.js";
import { LEAD_LENGTH } from "./tagger/line.js";

/** As much of what went before as pii gives a segment. */
const BEFORE_LENGTH = 200;

/** HTML's line breaks become real ones, and offsets stay. */
const withBreaks = (text: string): string =>
  text.includes("<br") ? text.replace(/<br ?\/?>(?:\r?\n)?/g, (tag) => "\n".padStart(tag.length)) : text;

export const plain = (text: string): string => withBreaks(plainText(text)?.text ?? text);

/** Searches a text as a reader sees it, line by line: a JSON string holds its line breaks as escapes. */
export function findInText(written: string, before: string): Found {
  const decoded = plainText(written);
  const text = withBreaks(decoded?.text ?? written);
  const parts: Found[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    const line = text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
    if (!line) continue;
    const above = (length: number) =>
      plain(before.slice(-length)) + text.slice(Math.max(0, start - length), start);

    const own = findInLine(line, above(LEAD_LENGTH));
    const tail = own.mayBeTail
      ? continuedAddress(line, above(BEFORE_LENGTH).slice(-BEFORE_LENGTH))
      : undefined;
    const found = tail ? { people: own.people, addresses: joined([...own.addresses, tail]) } : own;
    if (found.people.length + found.addresses.length === 0) continue;
    parts.push(
      moved(
        found,
        (from, to) => decoded?.original(start + from, start + to) ?? { start: start + from, end: start + to },
      ),
    );
  }
  return parts.length === 0 ? NOTHING : merged(parts);
}
