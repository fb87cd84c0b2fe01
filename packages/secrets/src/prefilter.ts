// Two cheap passes that say where a secret may start. Patterns are only tried there.

/** The low five bits of a character are the same in both cases, for Latin and most Cyrillic letters. */
const BITS = 5;
const LOW_BITS = (1 << BITS) - 1;
const TABLE_SIZE = 1 << (3 * BITS);

const shiftIn = (hash: number, code: number): number =>
  ((hash << BITS) | (code & LOW_BITS)) & (TABLE_SIZE - 1);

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

  /** The first position from `from` on where a cue may start, or the text's length. */
  next(text: string, from: number): number {
    const groups = this.#groups;
    const { length } = text;
    if (from + 2 > length) return length;
    let hash = shiftIn(shiftIn(0, text.charCodeAt(from)), text.charCodeAt(from + 1));
    for (let at = from + 2; at < length; at++) {
      hash = shiftIn(hash, text.charCodeAt(at));
      if (groups[hash] !== 0) return at - 2;
    }
    // A cue of two characters may end the text.
    return groups[shiftIn(hash, 0)] !== 0 ? length - 2 : length;
  }

  /** A bit for each group whose cue may start at a position. */
  groupsAt(text: string, at: number): number {
    const pair = shiftIn(shiftIn(0, text.charCodeAt(at)), text.charCodeAt(at + 1));
    return this.#groups[shiftIn(pair, text.charCodeAt(at + 2))] ?? 0;
  }
}

const KEY_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w.~+/=:!|%@-]/.test(String.fromCharCode(code))),
);

/** Whether a character can be part of a vendor's key. */
export const isKeyCharacter = (code: number): boolean => code < 128 && KEY_CHARACTERS[code] === 1;

/**
 * The first position from `from` on where `length` key characters stand in a row, or the text's length.
 * It tests the last of them first, and so skips most of a text of short words.
 */
export function nextLongWord(text: string, from: number, length: number): number {
  for (let start = from; start + length <= text.length; ) {
    let at = start + length - 1;
    while (at >= start && isKeyCharacter(text.charCodeAt(at))) at--;
    if (at < start) return start;
    start = at + 1;
  }
  return text.length;
}
