import { hashOf, mix } from "./hash.js";
import type { Line } from "./line.js";
import { styleOf } from "./line-style.js";
import { Form } from "./spelling.js";
import { REACH, type Word } from "./word.js";

/** How many features of its context each token has. */
export const CONTEXT_FEATURES = 20;

const COLON = 58;
const ASSIGNS = new Set([hashOf(":"), hashOf("=")]);

/** Writes the keys of the context features of some tokens to `keys`, `CONTEXT_FEATURES` for each. */
export function contextFeatures(line: Line, tokens: readonly number[], keys: Int32Array): void {
  const { words, starts, lead, leadMark } = line;
  const { casing, technicality, jargon, talk } = styleOf(words);
  const opening = mix(words[REACH]?.form === Form.mark ? (words[REACH] as Word).id : 0, starts[0] ? 1 : 0);
  const size = Math.min(words.length - 2 * REACH, 5);
  // The cue is the word before the last colon, or before the line: "Cc", "author", "Regards".
  let cue = lead;
  let cueMark = leadMark;
  let sinceCue = 0;
  let lastWord = lead;

  let at = REACH;
  let out = 0;
  for (const token of tokens) {
    for (; at < token + REACH; at++) {
      const passed = words[at] as Word;
      if (passed.form !== Form.mark) {
        lastWord = passed;
        sinceCue++;
      } else if (ASSIGNS.has(passed.id)) {
        cue = lastWord;
        cueMark = COLON;
        sinceCue = 0;
      }
    }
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
    keys[out++] = mix(mix(19, coarse), jargon * 3 + talk);
    keys[out++] = mix(mix(20, form), mix(opening, Math.min(at - REACH, 2)));
    keys[out++] = isCued ? mix(mix(17, cue.id), mix(cued, form)) : mix(17, form);
    keys[out++] = isCued ? mix(mix(18, cue.coarse), mix(cued, coarse)) : mix(18, form);
  }
}
