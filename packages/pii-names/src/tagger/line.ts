import { isWordUnit, tokenize } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";
import { REACH, type Word } from "./word.js";

/** A line's tokens. `words` has `REACH` edge words at each end, so token `n` is `words[n + REACH]`. */
export interface Line {
  readonly words: readonly Word[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** The last word before the line, such as the "Regards" over a signature, and the mark after that word. */
  readonly lead: Word;
  readonly leadMark: number;
  /** False for a value after its field's name, and for a later sentence of a long line. */
  readonly startsLine: boolean;
}

/** How much of the text before a line is read. */
export const LEAD_LENGTH = 40;

export function readLine(text: string, before: string, vocabulary: Vocabulary): Line {
  const edge = vocabulary.word("<edge>");
  const words = [edge, edge];
  const starts: number[] = [];
  const ends: number[] = [];
  tokenize(text, (start, end, spelling) => {
    words.push(spelling === undefined ? vocabulary.word(text, start, end) : vocabulary.word(spelling));
    starts.push(start);
    ends.push(end);
  });
  for (let added = 0; added < REACH; added++) words.push(edge);

  const limit = Math.max(0, before.length - LEAD_LENGTH);
  let leadMark = 0;
  let end = before.length;
  for (; end > limit && !isWordUnit(before.charCodeAt(end - 1)); end--) {
    const code = before.charCodeAt(end - 1);
    if (code > 32) leadMark = Math.min(code, 128);
  }
  let start = end;
  while (start > limit && isWordUnit(before.charCodeAt(start - 1))) start--;
  // A closing bracket may end one of pii's labels, which are no cue.
  const lead = start === end || leadMark === 93 ? edge : vocabulary.word(before, start, end);
  const startsLine = before === "" || before.endsWith("\n");
  return { words, starts, ends, lead, leadMark: lead === edge ? 0 : leadMark, startsLine };
}
