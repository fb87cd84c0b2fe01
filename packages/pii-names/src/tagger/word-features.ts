import { hashOf, mix } from "./hash.js";
import { bare } from "./lexicon.js";
import { isLetters, type Word } from "./word.js";

function keys(salt: number, values: number[]): number[] {
  return values.map((value, at) => mix(salt + at, value));
}

/** The keys of a word's features, for each of its places. */
export function wordFeatures(word: Word): number[][] {
  const { spelling, form, id, fine, coarse, shape } = word;
  const itself = [0, id, mix(id, form), shape, coarse, fine];
  const near = [id, coarse, fine, shape];
  if (isLetters(word)) {
    const { given, family, place, common, capital, kind, jargon } = word.entry;
    const usage = common + 4 * capital;
    const listed = given + 4 * family + 16 * place + 64 * usage + 1024 * kind;
    for (const list of [listed, given, family, place, usage, kind, jargon, given + 4 * usage])
      itself.push(mix(form, list));
    itself.push(listed, mix(Math.min(spelling.length, 12), 2 * form + Math.sign(listed)));
    if (common < 2 && spelling.length > 3) {
      const letters = bare(spelling);
      for (let length = 1; length <= 4; length++) itself.push(hashOf(letters, letters.length - length));
      itself.push(hashOf(letters, 0, 2), hashOf(letters, 0, 3), /[^ -~’]/.test(spelling) ? form : 0);
      if (letters.length > 7) itself.push(hashOf(letters, letters.length - 5));
      near.push(hashOf(letters, letters.length - 3));
    }
  }
  return [
    keys(200, [id, coarse]),
    keys(210, near),
    keys(100, itself),
    keys(220, near),
    keys(230, [id, coarse]),
  ];
}
