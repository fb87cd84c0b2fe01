import { plainText } from "@baluster/core/toolkit";
import { JSON_NUMBER } from "./forms/assignment.js";
import type { Scan } from "./scan.js";

/** The forms read `\n` themselves. A colour code is dropped, since `grep` puts one in the middle of a word. */
const READING = { keepControls: true, dropColours: true };
const LONGEST_ESCAPE = 10;
/** A stream does not wait for a word to go on after this many invisible characters. */
const MOST_UNSEEN = 16_384;
/** The first half of a character, which the next chunk of a stream completes. */
const isHalf = (code: number): boolean => code >= 0xd800 && code <= 0xdbff;

/**
 * Scans a text as a reader sees it, for the secrets that escapes, entities, colour codes or invisible
 * characters break up. The offsets are those of the text as it was written.
 */
export function scanPlain(written: string, scan: (text: string) => Scan): Scan {
  const text = isHalf(written.charCodeAt(written.length - 1)) ? written.slice(0, -1) : written;
  const plain = plainText(text, READING);
  if (!plain || plain.text === text) return scan(text);
  const { findings, settled, hasKeyword } = scan(plain.text);
  const cut = settled > 0 ? plain.original(settled - 1, settled).end : 0;
  const unseen = text.length - cut - (plain.text.length - settled) * LONGEST_ESCAPE;
  return {
    hasKeyword,
    settled: unseen > MOST_UNSEEN ? text.length : cut,
    findings: findings.map(({ type, start, end }) => {
      // Only a plain quote can be copied into the replacement of a number in JSON.
      const sign = JSON_NUMBER.exec(plain.text.slice(start, end))?.[0] ?? "";
      return { type, ...plain.original(start + sign.length, end) };
    }),
  };
}
