// Weighs an address that the tagger found against the rest of its line. Rows of numbers and places often mislead the tagger.
import { type Run, wordAt } from "../candidates.js";
import { styleOf } from "../tagger/line-style.js";
import { Form } from "../tagger/spelling.js";
import type { TaggedLine } from "../tagger/tagger.js";
import { isLetters, REACH, type Word } from "../tagger/word.js";

const LIKELY = 0.85;
const DOUBTFUL = 0.3;
/** Towns end in Grove or Gardens too, and CT is a state, but these are streets. */
const PLAIN_STREET = /^(?:street|road|rd|avenue|ave|lane|drive|boulevard|blvd)$/i;
const ANNOUNCES = /^(?:add?ress?e?|adres|lives?|living|deliver|corner)$/i;
/** How many tokens on each side of a span show what kind of text it stands in. */
const AROUND = 12;
const ANNOUNCED_WITHIN = 6;

export const isNumber = ({ form }: Word): boolean => form === Form.number;
export const isStreetOrUnit = ({ kind }: Word): boolean => kind === "street" || kind === "unit";

/** A product that nobody has as a surname, as in "2 Google Drive". */
export const isProduct = ({ kind, entry }: Word): boolean =>
  kind === "brand" && entry.family + entry.given === 0;

export const wordsOf = (line: TaggedLine, { first, last }: Pick<Run, "first" | "last">): Word[] =>
  line.words.slice(first + REACH, last + REACH + 1);

/** A word that only a sentence has. The names of countries have "and", "of" and "the" too. */
const isGrammar = ({ kind, form, spelling }: Word): boolean =>
  (kind === "function" || kind === "personal") && form !== Form.upper && !/^(?:and|of|the)$/.test(spelling);
const isQuote = ({ spelling }: Word): boolean => spelling.includes('"');
const isPlainStreet = ({ spelling }: Word): boolean => PLAIN_STREET.test(spelling);

/** A word that may name a street or a town. A state, a country or a code alone does not. */
function isLocalName({ form, spelling, isOrdinary, kind, entry }: Word): boolean {
  if (form === Form.upper && spelling.length <= 3) return false;
  return entry.place > 0 ? entry.place === 1 : !isOrdinary && (kind === "none" || kind === "name");
}

/** "n" for a number, "w" for a word, and each mark as it is. */
const outlineOf = (words: readonly Word[]): string =>
  words.map((word) => (isNumber(word) ? "n" : word.form === Form.mark ? word.spelling.trim() : "w")).join("");

const nearby = ({ words }: TaggedLine, { first, last }: Run): Word[] =>
  words.slice(Math.max(0, first + REACH - AROUND), last + REACH + 1 + AROUND);

/** Whether a span runs into the other numbers of a row, with no quote or bar between. */
function isInRow(line: TaggedLine, run: Run): boolean {
  // Measurements on the line make it a row, unless quotes set the span apart.
  if (!isQuote(wordAt(line, run.first - 1)) && /n\.n/.test(outlineOf(nearby(line, run)))) return true;
  const outline = outlineOf(wordsOf(line, run));
  // A street, a comma and a town with its postcode stand whatever follows, which is often a phone number.
  if (/^(?:nww+|w+n)(?:[^n].*)?,n-?n?w|^nww.*,w[w,]*n$/.test(outline)) return false;
  const [before, after] = [-1, 1].map((step) => {
    const edge = step < 0 ? run.first : run.last;
    const beyond = [1, 2, 3].map((distance) => wordAt(line, edge + step * distance));
    return beyond.find((word) => word && !/^(?:[,;:.-]|, | -|<gap>)$/.test(word.spelling));
  });
  const hasNumberBeside = [before, after].some((word) => word && isNumber(word));
  return hasNumberBeside || /(?:n,?){3}|^n,?n/.test(outline);
}

/** What a span stands in: after a word such as "address", in a sentence, on a line of its own, or among data. */
type Setting = "announced" | "prose" | "alone" | "data";

function settingOf(line: TaggedLine, { first, last }: Run): Setting {
  const before = line.words.slice(Math.max(0, first + REACH - AROUND), first + REACH);
  if ([line.lead, ...before.slice(-ANNOUNCED_WITHIN)].some(({ spelling }) => ANNOUNCES.test(spelling)))
    return "announced";
  // Text past a quotation mark is another field of a record, and not part of the sentence.
  const after = line.words.slice(last + REACH + 1, last + REACH + 1 + AROUND);
  const closes = after.findIndex(isQuote);
  const around = [
    ...before.slice(before.findLastIndex(isQuote) + 1),
    ...after.slice(0, closes < 0 ? AROUND : closes),
  ];
  const { technicality, jargon } = styleOf(around);
  if (technicality + jargon < 3 && around.some(isGrammar)) return "prose";
  const opensLine =
    line.startsLine && before.every(({ spelling }) => /^(?:<edge>| ?[>*,-]+ ?)$/.test(spelling));
  return opensLine && last >= line.starts.length - 2 ? "alone" : "data";
}

const isProse = (setting: Setting): boolean => setting === "announced" || setting === "prose";

/** Whether a span with a number, and with no word for a street, is an address by its other words. */
function standsWithoutStreet(words: readonly Word[], named: readonly Word[], setting: Setting): boolean {
  const hasSeveral = named.length > 1;
  if (setting !== "data" && hasSeveral && named.some(({ kind }) => kind === "unit")) return true;
  if (!words.some(isNumber) || named.some(({ kind }) => kind === "technical" || kind === "date"))
    return false;
  const outline = outlineOf(words);
  // In lower case the lexicon cannot tell a street's name from a word, but "dodge charger 500" is no street.
  if (!isProse(setting) && named.every(({ form }) => form === Form.lower)) {
    return setting === "alone" && hasSeveral && /n.*w/.test(outline);
  }
  if (isProse(setting) && hasSeveral && named.every(({ form }) => form === Form.capital)) return true;
  // Among data it takes a postcode or a town besides the street.
  const isWhole = named.length > 3 || (hasSeveral && /n.*w.*n|wn,?n.*w|wn,w|nww+,w/.test(outline));
  return (setting !== "data" || isWhole) && named.some(isLocalName);
}

/** A factor of the tagger's confidence. A town, a unit or a number alone is no address. */
export function support(line: TaggedLine, run: Run): number {
  const words = wordsOf(line, run);
  const named = words.filter((word) => isLetters(word) && word.spelling.length > 1);
  if (named.length === 0) return 0;
  const setting = settingOf(line, run);
  const isStreet = ({ kind, spelling }: Word) =>
    kind === "street" && (named.length > 1 || /^broadway$/i.test(spelling));
  if (!words.some(({ spelling }) => /^\d|\d$/.test(spelling))) {
    return setting !== "data" && named.slice(1).some(isProse(setting) ? isStreet : isPlainStreet) ? 1 : 0;
  }
  if (setting === "announced") return 1;
  if (setting !== "prose" && isInRow(line, run))
    return words.some(isPlainStreet) && isNumber(words[0] as Word) ? 1 : 0;
  if (words.length <= 3 && named.some(isProduct)) return DOUBTFUL;
  if (named.some(isStreet)) return 1;
  return standsWithoutStreet(words, named, setting) ? LIKELY : DOUBTFUL;
}
