// A cheap first pass: a logistic model on five words' keys. Most tokens fail it, and the CRF never sees those.
import { mix } from "./hash.js";
import type { Table } from "./table.js";
import { PLACES, type Word } from "./word.js";

export const SIEVE_FEATURES = 3;
/** A shipped weight is a byte: the real weight times this. */
export const SIEVE_SCALE = 16;
/** The log-odds of being in a name or an address below which a token fails. */
const CUT = -4.5 * SIEVE_SCALE;

export function sieveKey({ id, form, fine, coarse }: Word, place: number, feature: number): number {
  return mix(place * SIEVE_FEATURES + feature, feature === 0 ? id + form : feature === 1 ? fine : coarse);
}

function scoresOf(word: Word, weights: Table): readonly number[] {
  const scores = [0, 0, 0, 0, 0];
  for (let place = 0; place < PLACES; place++) {
    for (let feature = 0; feature < SIEVE_FEATURES; feature++) {
      const row = weights.find(sieveKey(word, place, feature));
      if (row >= 0) scores[place] = (scores[place] as number) + (weights.bytes[row] as number);
    }
  }
  word.sieved = scores;
  return scores;
}

/** The tokens of a line that pass, in order. */
export function sieve(words: readonly Word[], weights: Table): number[] {
  const passed: number[] = [];
  // The sums so far of the four tokens that still wait for words to their right, oldest first.
  let [first, second, third, fourth] = [0, 0, 0, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const scores = word.sieved ?? scoresOf(word, weights);
    if (at >= PLACES - 1 && first + (scores[0] as number) > CUT) passed.push(at - PLACES + 1);
    first = second + (scores[1] as number);
    second = third + (scores[2] as number);
    third = fourth + (scores[3] as number);
    fourth = scores[4] as number;
  }
  return passed;
}

/** Where the run of neighbouring tokens that starts at `passed[from]` ends. */
export function endOfRun(passed: readonly number[], from: number): number {
  let end = from + 1;
  while (end < passed.length && passed[end] === (passed[end - 1] as number) + 1) end++;
  return end;
}
