import { mix } from "./hash.js";
import type { Line } from "./line.js";
import { Form, REACH, type Word } from "./word.js";

/** How many features of its context each token has. */
export const CONTEXT_FEATURES = 18;

const COLON = 58;
const CODE_MARKS = new Set([..."`{}=;<>[]|\\$"]);

/** How a line uses capitals. One means little in a heading, and the lack of one little in a chat. */
function casingOf(words: readonly Word[]): number {
  let capitals = 0;
  let raised = 0;
  let lower = 0;
  for (const { form, isOrdinary } of words) {
    if (form === Form.lower) lower++;
    else if (form === Form.capital || form === Form.upper) {
      capitals++;
      if (isOrdinary) raised++;
    }
  }
  if (capitals === 0) return 0;
  if (lower === 0) return raised === 0 ? 1 : 2;
  if (raised > 1 && raised >= lower) return 3;
  return capitals === 1 ? 4 : 5;
}

/** How much a line reads like code or a manual, from 0 to 3. */
function technicalityOf(words: readonly Word[]): number {
  let signs = 0;
  for (const { form, kind, spelling } of words) {
    if (kind === "technical" || form === Form.code) signs++;
    else if (form === Form.mark && CODE_MARKS.has(spelling.charAt(spelling.startsWith(" ") ? 1 : 0))) signs++;
  }
  return signs < 2 ? signs : signs * 5 < words.length ? 2 : 3;
}

/** Writes the keys of each token's context features to `keys`, `CONTEXT_FEATURES` for each. */
export function contextFeatures({ words, lead, leadMark }: Line, keys: Int32Array): void {
  const casing = casingOf(words);
  const technicality = technicalityOf(words);
  const size = Math.min(words.length - 2 * REACH, 5);
  // The cue is the word before the last colon, or before the line: "Cc", "author", "Regards".
  let cue = lead;
  let cueMark = leadMark;
  let sinceCue = 0;
  let lastWord = lead;

  for (let at = REACH, out = 0; at < words.length - REACH; at++) {
    const second = words[at - 2] as Word;
    const previous = words[at - 1] as Word;
    const word = words[at] as Word;
    const next = words[at + 1] as Word;
    const afterNext = words[at + 2] as Word;
    const { id, fine, coarse, shape, form } = word;
    const left = mix(second.id, previous.id);
    const right = mix(next.id, afterNext.id);
    const around = mix(previous.coarse, next.coarse);
    const cued = mix(cueMark, Math.min(sinceCue, 3));
    const isCued = cueMark === COLON ? sinceCue < 8 : sinceCue < 3;

    keys[out++] = mix(mix(1, fine), casing * 2 + (at === REACH ? 1 : 0));
    keys[out++] = mix(mix(2, coarse), technicality * 8 + size);
    keys[out++] = mix(mix(3, previous.id), coarse);
    keys[out++] = mix(mix(4, next.id), coarse);
    keys[out++] = mix(mix(5, left), form);
    keys[out++] = mix(mix(6, right), form);
    keys[out++] = mix(mix(7, around), coarse);
    keys[out++] = mix(mix(8, previous.fine), fine);
    keys[out++] = mix(mix(9, next.fine), fine);
    keys[out++] = mix(mix(10, previous.id), id);
    keys[out++] = mix(mix(11, next.id), id);
    keys[out++] = mix(mix(12, mix(previous.id, next.id)), form);
    keys[out++] = mix(mix(13, mix(second.shape, previous.shape)), mix(shape, next.shape));
    keys[out++] = mix(mix(14, mix(previous.shape, shape)), mix(next.shape, afterNext.shape));
    keys[out++] = mix(mix(15, at > REACH ? (words[at - 3] as Word).id : 0), mix(left, form));
    keys[out++] = mix(mix(16, mix(previous.coarse, coarse)), mix(casing, next.form));
    keys[out++] = isCued ? mix(mix(17, cue.id), mix(cued, form)) : mix(17, form);
    keys[out++] = isCued ? mix(mix(18, cue.coarse), mix(cued, coarse)) : mix(18, form);

    if (form !== Form.mark) {
      lastWord = word;
      sinceCue++;
    } else if (word.spelling.includes(":") || word.spelling.includes("=")) {
      cue = lastWord;
      cueMark = COLON;
      sinceCue = 0;
    }
  }
}
