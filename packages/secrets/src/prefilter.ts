// Cheap passes that say where a secret may start. Patterns are only tried there.

/** The low five bits of a character are the same in both cases, for Latin and most Cyrillic letters. */
const BITS = 5;
const LOW_BITS = (1 << BITS) - 1;
const TABLE_SIZE = 1 << (3 * BITS);

const encoder = new TextEncoder();
const scratch = new Uint8Array(32_768);
/** Below this length, a loop is quicker than a call of the encoder. */
const SHORT_TEXT = 48;

/**
 * One byte for each UTF-16 unit of a text, which loops read several times faster than a string. Units outside
 * ASCII keep their low bits and get the high one. The next call overwrites the bytes.
 */
export function bytesOf(text: string): Uint8Array {
  const { length } = text;
  const bytes = length <= scratch.length ? scratch : new Uint8Array(length);
  if (length >= SHORT_TEXT) {
    const { read, written } = encoder.encodeInto(text, bytes);
    if (read === length && written === length) return bytes;
  }
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    bytes[at] = code < 128 ? code : code | 128;
  }
  return bytes;
}

const shiftIn = (hash: number, code = 0): number => ((hash << BITS) | (code & LOW_BITS)) & (TABLE_SIZE - 1);

/** Finds where any of many short strings may start, with one table look-up for each character of a text. */
export class CueTable {
  /** By the hash of three characters: a bit for each group that has a cue which starts with them. */
  readonly #groups = new Int32Array(TABLE_SIZE);

  /** @param groups Up to 31 lists of cues. */
  constructor(groups: readonly (readonly string[])[]) {
    groups.forEach((cues, group) => {
      for (const cue of cues) {
        const pair = shiftIn(shiftIn(0, cue.charCodeAt(0)), cue.charCodeAt(1));
        for (let third = 0; third <= LOW_BITS; third++) {
          if (cue.length > 2 && third !== (cue.charCodeAt(2) & LOW_BITS)) continue;
          const hash = shiftIn(pair, third);
          this.#groups[hash] = (this.#groups[hash] ?? 0) | (1 << group);
        }
      }
    });
  }

  /** The first position from `from` on where a cue may start, or else `end`. */
  next(bytes: Uint8Array, from: number, end: number): number {
    const groups = this.#groups;
    if (from + 2 > end) return end;
    let hash = shiftIn(shiftIn(0, bytes[from]), bytes[from + 1]);
    for (let at = from + 2; at < end; at++) {
      // `shiftIn` with its numbers written out. A bundler turns constants into variables, which triples the time.
      hash = ((hash << 5) | ((bytes[at] as number) & 31)) & 0x7fff;
      if (groups[hash] !== 0) return at - 2;
    }
    // A cue of two characters may end the text.
    return groups[shiftIn(hash, 0)] !== 0 ? end - 2 : end;
  }

  /** A bit for each group whose cue may start at a position that `next` gave. */
  groupsAt(bytes: Uint8Array, at: number): number {
    return this.#groups[shiftIn(shiftIn(shiftIn(0, bytes[at]), bytes[at + 1]), bytes[at + 2])] ?? 0;
  }
}

const tableOf = (set: RegExp): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, code) => Number(set.test(String.fromCharCode(code))));

/** By byte: 1 for the characters that a vendor's key can have. */
export const IN_KEY = tableOf(/[\w.~+/=:!|%@-]/);
/** By byte: 1 for ASCII letters and digits. */
export const LETTER_OR_DIGIT = tableOf(/[A-Za-z\d]/);
/** By byte: 1 for what comes before the letters and digits of an escape or a colour code. */
export const OPENS_ESCAPE = tableOf(/[\\%[;]/);

/**
 * The first position from `from` on where `length` key characters stand in a row, or else `end`.
 * It tests the last of them first, and so skips most of a text of short words.
 */
export function nextLongWord(bytes: Uint8Array, from: number, end: number, length: number): number {
  for (let start = from; start + length <= end; ) {
    let at = start + length - 1;
    while (at >= start && IN_KEY[bytes[at] ?? 0]) at--;
    if (at < start) return start;
    start = at + 1;
  }
  return end;
}

const DASH = 45;
/** Where the last part of a UUID starts. */
export const UUID_LAST_PART = 24;

/** Whether dashes stand as in a UUID. Logs are full of these, and no key starts that way. */
export const startsUuid = (bytes: Uint8Array, at: number): boolean =>
  bytes[at + 8] === DASH && bytes[at + 13] === DASH && bytes[at + 18] === DASH && bytes[at + 23] === DASH;
