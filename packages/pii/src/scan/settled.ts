import { plainText } from "@baluster/core/toolkit";
import { AHEAD, BEHIND, matchesAt } from "./detector.js";
import { LONGEST_UNSPACED_NAME, UNSPACED } from "./letters.js";
import { isDigitAt } from "./numbers.js";

/** What the detectors need before a cut, in plain form, with room for an escape that was cut in two. */
const CONTEXT = BEHIND + 16;

/** In the caller's text, where escapes and invisible characters take more room. */
export const LOOKBEHIND = 2 * CONTEXT;

/** No value, with what follows it, reaches further than this from a cut between words. */
const HORIZON = 96;

const BREAK = new RegExp(`[\\s,;"<>{}[\\]|${UNSPACED}\\u3001\\u3002]`, "y");
const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, "y");
const WITHIN_NUMBER = /(?<=\d[ ()./-]{1,3})[ ()./+-]{0,3}\d/y;
const OPENING = /(?<=(?:[+(]|\b[A-Z]{2}) )/y;
// An unfinished IBAN. Its letters can run on further past a digit than `AHEAD`.
const OPEN_IBAN = /(?:[A-Za-z]{2}|[A-Z]{2} )\d\d[A-Za-z\d .-]{0,56}$/;

/** A word may yet turn out to be an e-mail address, and a lone `+`, `(` or `DE` the start of a number. */
function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && (!matchesAt(BREAK, text, start - 1) || matchesAt(OPENING, text, start))) start--;
  if (start < end && text[start] !== "@") return start;
  const earliest = Math.max(0, start - LONGEST_UNSPACED_NAME);
  while (start > earliest && matchesAt(UNSPACED_LETTER, text, start - 1)) start--;
  return start;
}

/** The last digit on the line that is near enough to `cut` for later text to matter to it, or -1. */
function openDigit(text: string, cut: number): number {
  for (let at = cut - 1; at >= 0 && at >= cut - AHEAD && text[at] !== "\n"; at--) {
    if (isDigitAt(text, at)) return at;
  }
  return -1;
}

function plainCut(text: string): number {
  const tail = text.slice(-64);
  const iban = tail.search(OPEN_IBAN);
  let cut = wordStart(text, iban < 0 ? text.length : text.length - tail.length + iban + 1);
  while (text.length - cut < HORIZON || matchesAt(WITHIN_NUMBER, text, cut)) {
    const digit = openDigit(text, cut);
    if (digit < 0) break;
    cut = wordStart(text, digit + 1);
  }
  return cut;
}

/** The length of the prefix in which no later text can change what the built-in detectors find. */
export function settled(text: string): number {
  const plain = plainText(text);
  if (!plain) return plainCut(text);
  const inPlain = plainCut(plain.text);
  const cut = Math.min(plain.original(inPlain, inPlain).start, text.length);
  if (cut <= LOOKBEHIND) return cut;
  // Invisible characters could push a cue out of what the stream keeps, so wait until enough is visible.
  const keptFrom = plain.original(Math.max(0, inPlain - CONTEXT), inPlain).start;
  return inPlain >= CONTEXT && cut - keptFrom <= LOOKBEHIND ? cut : 0;
}
