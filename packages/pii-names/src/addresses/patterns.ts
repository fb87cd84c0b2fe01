import type { StreetFormat } from "./format.js";
import { FORMATS } from "./formats/index.js";

const HOUSE = String.raw`\d{1,6}[A-Za-z]?(?:[-/]\d{1,4}[A-Za-z]?)?`;
/** A number that is no part of a version, time, price or code. */
const HOUSE_FIRST = String.raw`(?<![\p{L}\d_.:/$£€+-]|\d,)${HOUSE},? `;
const HOUSE_LAST = String.raw`,? (?:[Nn][or.º°]{1,3}:? ?)?${HOUSE}(?![\p{L}\d_%]|[.:,]\d)`;
const WORD = String.raw`\p{Lu}[\p{L}'’-]{0,25}`;
const NAME_PART = String.raw`(?:${WORD}|\p{Lu}\p{Ll}?\.|\d{1,3}(?:st|nd|rd|th|ST|ND|RD|TH))`;
const LINK = "(?:d[aeiou]s?|del|dell[aeo]|dei|degli|l[ae]s?|los|el) |[dl]['’]";
const COMPASS = String.raw`(?:,? (?:[NS][EW]|[NS]\.[EW]|[NSEW]|North|South|East|West)(?![\p{L}\d]))?`;
const WORD_STARTS = String.raw`(?<![\p{L}\d_-])`;
const WORD_ENDS = String.raw`(?![\p{L}\d_]|-\p{L})`;

/** The words of every format for one position, in capitals, with a capital and, if asked, in lower case. */
function wordsAt(position: keyof StreetFormat, inLowerCase: boolean): string {
  const words = FORMATS.flatMap((format) => format[position]?.split(" ") ?? []);
  const spellings = words.flatMap((word) => [
    word.toUpperCase(),
    word.charAt(0).toUpperCase() + word.slice(1),
    // "via Slack 4" is English.
    ...(inLowerCase && word !== "via" ? [word] : []),
  ]);
  return `(?:${spellings.join("|")})`;
}

/** A pattern for a street with its number. The group `name` holds the street's own name. */
export interface StreetPattern {
  readonly pattern: RegExp;
  readonly isDoubtful: boolean;
}

function compile(): StreetPattern[] {
  const english = (words: string) =>
    `${HOUSE_FIRST}(?<name>(?:${NAME_PART} ){1,4})${words}${WORD_ENDS}${COMPASS}`;
  const named = String.raw`${wordsAt("first", true)}(?:\.? |\.)(?<name>(?:${LINK}){0,2}${NAME_PART}(?: ?(?<= )(?:${LINK}){0,2}${NAME_PART}){0,3})`;
  const sure = [
    english(wordsAt("last", true)),
    `${HOUSE_FIRST}(?:Avenue|Ave|Boulevard|Street) of (?:the )?(?<name>${WORD})`,
    `${HOUSE_FIRST}(?:bis |ter )?${named}`,
    `${WORD_STARTS}${named}${HOUSE_LAST}`,
    String.raw`${WORD_STARTS}(?<name>${WORD}) ${wordsAt("middle", true)}\.?${HOUSE_LAST}`,
    String.raw`${WORD_STARTS}(?<name>\p{Lu}[\p{L}-]{2,30}${wordsAt("endings", true)})\.?${HOUSE_LAST}`,
    String.raw`${WORD_STARTS}(?:G?P\.? ?O\.? (?:Box|BOX)|Post Office Box|Postfach|Postbus|Postboks) #?\d{1,7}${WORD_ENDS}`,
    // The US forces' post: a unit and box, or a ship.
    String.raw`${WORD_STARTS}(?:(?:PSC|CMR|Unit|UNIT) \d{1,5},? (?:Box|BOX) \d{1,5}|US(?:S|NS|CGC) ${WORD}(?=,? FPO))`,
  ];
  return [...sure, english(wordsAt("doubtfulLast", false))].map((source, index) => ({
    pattern: new RegExp(source, "gu"),
    isDoubtful: index === sure.length,
  }));
}

let compiled: StreetPattern[] | undefined;

export function streetPatterns(): readonly StreetPattern[] {
  compiled ??= compile();
  return compiled;
}

let streetWord: RegExp | undefined;

/** Whether a word is one that some pattern needs. */
export function isStreetWord(word: string): boolean {
  streetWord ??= new RegExp(
    `^(?:${wordsAt("last", true)}|${wordsAt("doubtfulLast", false)}|${wordsAt("first", true)}|${wordsAt("middle", true)}|` +
      `Box|BOX|Post(?:fach|bus|boks)|FPO|\\p{L}+${wordsAt("endings", true)})$`,
    "u",
  );
  return streetWord.test(word);
}

const UNIT_WORD =
  "apt|apartment|apto|suite|ste|unit|flat|floor|fl|level|room|rm|building|bldg|block|box|piso|piano";
const UNIT_NUMBER = String.raw`(?:[a-z]?-?\d{1,5}(?:-?[a-z]|-\d{1,4})?|[a-z])`;

/** A flat, suite or floor. */
export const UNIT = String.raw`(?:(?:${UNIT_WORD})\.? (?:no\.? ?|# ?)?${UNIT_NUMBER}|# ?${UNIT_NUMBER}|(?:\d{1,3}(?:st|nd|rd|th)|ground|first|second|third|top) (?:floor|fl))(?![\p{L}\d'’])`;

/** The postcodes that nothing else looks like: British, Canadian, Irish and ZIP+4. */
export const CLEAR_POSTCODE = String.raw`(?:[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d|[a-z]\d\d [a-z][a-z\d]\d[a-z\d]|\d{5}-\d{4})`;

export const POSTCODE = String.raw`(?:${CLEAR_POSTCODE}|\d{2,5}-\d{3}|\d{3}-\d{4}|\d{3} \d{2,3}|(?:[a-z]{1,2}-)?\d{3,6})(?![\p{L}\d]|[-/.:,]\d| \d{3})`;
