import { Form } from "./spelling.js";
import { hasCapital, type Word } from "./word.js";

const CODE_MARKS = new Set(
  [..."`{}=;<>[]|\\$"].flatMap((mark) => [mark, ` ${mark}`, `${mark} `, ` ${mark} `]),
);

/** What kind of line a token stands in, in small numbers. */
export interface LineStyle {
  /** How the line uses capitals. A capital says little in a heading, and a missing one says little in a chat. */
  readonly casing: number;
  /** How much it looks like code. */
  readonly technicality: number;
  /** How many of its words are those of manuals, up to 3, and those of people talking about people, up to 2. */
  readonly jargon: number;
  readonly talk: number;
}

function casingOf(lower: number, capitals: number, ordinaryCapitals: number): number {
  if (capitals === 0) return 0;
  if (lower === 0) return ordinaryCapitals === 0 ? 1 : 2;
  if (ordinaryCapitals > 1 && ordinaryCapitals >= lower) return 3;
  return capitals === 1 ? 4 : 5;
}

export function styleOf(words: readonly Word[]): LineStyle {
  let [lower, capitals, ordinaryCapitals, code, jargon, talk] = [0, 0, 0, 0, 0, 0];
  for (const word of words) {
    const { form, kind } = word;
    if (form === Form.lower) lower++;
    else if (hasCapital(word)) {
      capitals++;
      if (word.isOrdinary) ordinaryCapitals++;
    }
    if (kind === "technical" || form === Form.code || (form === Form.mark && CODE_MARKS.has(word.spelling)))
      code++;
    else if (kind === "personal" || kind === "relation" || kind === "speech") talk++;
    jargon += word.entry.jargon;
  }
  return {
    casing: casingOf(lower, capitals, ordinaryCapitals),
    technicality: code < 2 ? code : code * 5 < words.length ? 2 : 3,
    jargon: Math.min(jargon, 3),
    talk: Math.min(talk, 2),
  };
}
