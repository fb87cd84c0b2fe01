// How far a line bears out an address that the tagger saw in it. Rows of numbers and places often mislead the tagger.
import { type Run, wordAt } from "../candidates.js";
import { styleOf } from "../tagger/line-style.js";
import { Form } from "../tagger/spelling.js";
import type { TaggedLine } from "../tagger/tagger.js";
import { isLetters, REACH, type Word } from "../tagger/word.js";

const LIKELY = 0.85;
const DOUBTFUL = 0.3;
/** Towns end in Grove or Gardens too, and CT is a state, but these are streets. */
const PLAIN_STREET = /^(?:street|road|rd|avenue|ave|lane|drive|boulevard|blvd)$/i;
const ANNOUNCES = /^(?:add?ress?e?|adres|lives?|living|deliver)$/i;
/** How many tokens on each side of a span show what kind of text it stands in. */
const AROUND = 5;

export const isNumber = ({ form }: Word): boolean => form === Form.number;
export const isStreetOrUnit = ({ kind }: Word): boolean => kind === "street" || kind === "unit";

/** A product that nobody has as a surname, as in "2 Google Drive". */
export const isProduct = ({ kind, entry }: Word): boolean =>
  kind === "brand" && entry.family + entry.given === 0;

export const wordsOf = (line: TaggedLine, { first, last }: Run): Word[] =>
  line.words.slice(first + REACH, last + REACH + 1);

/** A word that only a sentence has. The names of countries have "and", "of" and "the" too. */
const isGrammar = ({ kind, form, spelling }: Word): boolean =>
  (kind === "function" || kind === "personal") && form !== Form.upper && !/^(?:and|of|the)$/.test(spelling);
const isPlainStreet = ({ spelling }: Word): boolean => PLAIN_STREET.test(spelling);

/** A word that may name a street or a town. A state, a country or a code alone does not. */
function isLocalName({ form, spelling, isOrdinary, kind, entry }: Word): boolean {
  if (form === Form.upper && spelling.length <= 3) return false;
  return entry.place > 0 ? entry.place === 1 : !isOrdinary && (kind === "none" || kind === "name");
}

/** "n" for a number, "w" for a word, and each mark as it is. */
const outlineOf = (words: readonly Word[]): string =>
  words.map((word) => (isNumber(word) ? "n" : word.form === Form.mark ? word.spelling.trim() : "w")).join("");

/** Whether a span runs into the other numbers of a row, with no quote or bar between. */
function isInRow(line: TaggedLine, run: Run): boolean {
  const [before, after] = [-1, 1].map((step) => {
    const edge = step < 0 ? run.first : run.last;
    const beyond = [1, 2, 3].map((distance) => wordAt(line, edge + step * distance));
    return beyond.find((word) => word && !/^(?:[,;:.-]|, | -|<gap>)$/.test(word.spelling));
  });
  const hasNumberBeside = [before, after].some((word) => word && isNumber(word));
  return hasNumberBeside || /(?:n,?){3}|^n,?n/.test(outlineOf(wordsOf(line, run)));
}

/** A factor of the tagger's confidence. A town or a number alone is no address. */
export function support(line: TaggedLine, run: Run): number {
  const words = wordsOf(line, run);
  const named = words.filter((word) => isLetters(word) && word.spelling.length > 1);
  const before = line.words.slice(Math.max(0, run.first + REACH - AROUND), run.first + REACH);
  const after = line.words.slice(run.last + REACH + 1, run.last + REACH + 1 + AROUND);
  const isAnnounced = [line.lead, ...before].some(({ spelling }) => ANNOUNCES.test(spelling));
  const { technicality, jargon } = styleOf([...before, ...after]);
  const isProse = isAnnounced || (technicality + jargon < 2 && [...before, ...after].some(isGrammar));
  const isCorner = line.words
    .slice(Math.max(0, run.first - 10), run.first + REACH)
    .some(({ spelling }) => spelling === "corner");

  if (named.length === 0) return 0;
  if (!words.some(({ spelling }) => /^\d|\d$/.test(spelling))) {
    return named
      .slice(1)
      .some((word) => isPlainStreet(word) || ((isProse || isCorner) && word.kind === "street"))
      ? 1
      : 0;
  }
  if (isAnnounced || named.slice(1).some(isPlainStreet)) return 1;
  if (!isProse && isInRow(line, run)) return 0;
  if (words.length <= 3 && named.some(isProduct)) return DOUBTFUL;
  if (named.some(isStreetOrUnit)) return 1;
  if (!words.some(isNumber) || named.some(({ kind }) => kind === "technical" || kind === "date"))
    return DOUBTFUL;
  // In lower case the lexicon cannot tell a street's name from a word, but "dodge charger 500" is no street.
  if (named.every(({ form }) => form === Form.lower) && !isProse) {
    return named.length > 1 && /n.*w/.test(outlineOf(words)) && line.starts[0] === 0 ? LIKELY : DOUBTFUL;
  }
  return named.some(isLocalName) ? LIKELY : DOUBTFUL;
}
