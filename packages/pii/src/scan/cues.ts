import { BEHIND, matchesAt, type Site } from "./detector.js";
import { LATIN, OTHER_ALPHABETS, UNSPACED } from "./letters.js";

/** "direct": the cue labels the value. "near": it is a few words back, or labels a list of values. */
export type Nearness = "direct" | "near" | undefined;

const list = (words: string): string[] => words.trim().split(/\s+/);

/** Words that may stand between a label and its value. */
const FILLERS = new Set(
  list(`a an the my our your his her their its me us him them is was are were be s it as at on to of or and
  via by with under number numbers num nums nbr nr no n nos new old current primary secondary main other
  alternate alternative home work office business personal private direct daytime evening day emergency
  contact line here now please back anytime directly just value val string str text type code raw e
  td th tr dd dt b i p strong span div label input br href nbsp
  nummer ist lautet unter der die das meine ihre uns mich sie privat numéro numero número de du le la au
  est mon moi nous es el al mi su di il è da do é o op het van mijn är på`),
);

/** Words that name a number that is not personal data, even when it has the shape of some. */
const REFERENCES = `order invoice ticket tracking serial sku part model isbn issn doi version build
  reference ref voucher coupon batch lot po shipment parcel item product confirmation booking`;

/** Words that name some number, and so end the reach of any cue before them. */
const OTHER_NUMBERS = new Set(
  list(`${REFERENCES} id ids uid uuid pid account acct policy case claim member customer employee license
  licence passport record routing transaction trace request session job block hash seed nonce key token pin
  otp imei imsi iccid zip postal date time timestamp ts created updated expires duration size bytes length
  count total amount balance price cost bill sum offset index range row rows lines port error status
  sales revenue population phone tel fax card ssn sin iban ip`),
);

const LETTER = `[${LATIN}${OTHER_ALPHABETS}]`;
const PIECES = new RegExp(
  `\\[[A-Z_]+\\d*\\]|[A-Z]?[a-z]+(?!${LETTER}|[a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+(?=[A-Z])|${LETTER}+|[${UNSPACED}]+|\\d[\\d ().-]*|[.!?;](?= )|\\n`,
  "g",
);
const CASED = /[A-Za-z\u00c0-\u024f\u0386-\u052f]/;
const WORD_EDGE = new RegExp(`(?<!${CASED.source})|(?!${CASED.source})|(?<=[a-z])[A-Z]|[A-Z][a-z]`, "y");
const PARTICLE = new RegExp(`^(?![^订訂单单注金价]*[订訂单注金价])[${UNSPACED}\\u0590-\\u0dff]{1,5}$`);
const REPLACED = /\[[A-Z_]*$/;
const MOST_WORDS_BETWEEN = 6;

/** What stands before a value. A field's name counts as a label at the start of its text. */
function textBefore({ text, key }: Site, start: number): string {
  if (start >= BEHIND) return text.slice(start - BEHIND, start);
  return key ? `${key.slice(-BEHIND)}: ${text.slice(0, start)}` : text.slice(0, start);
}

function nearness(gap: string, startsLine: boolean): Nearness {
  // A word that happens to end a line does not label the next.
  if (!startsLine && /^\.?\s*\n/.test(gap)) return undefined;
  let words = 0;
  let numbers = false;
  let broken = false;
  for (const piece of gap.match(PIECES) ?? []) {
    const word = piece.toLowerCase();
    if (OTHER_NUMBERS.has(word) || piece[0] === "[") return undefined;
    if (/^\d/.test(piece)) numbers ||= piece.trim().length > 2;
    else if (/^[.!?;\n]/.test(piece)) broken = true;
    else if (!FILLERS.has(word) && !PARTICLE.test(word)) words++;
  }
  if (words === 0) return numbers ? "near" : "direct";
  return numbers || broken || words > MOST_WORDS_BETWEEN ? undefined : "near";
}

/**
 * Reads how near one of some words stands before a value. Each word is the source of a RegExp, in which
 * `_` is an optional space, dash or underscore. They match whole words, and the parts of camelCase.
 */
export function cue(words: string): (site: Site, start: number) => Nearness {
  const longestFirst = list(words).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.join("|").replaceAll("_", "[ _-]?"), "gi");
  return (site, start) => {
    const before = textBefore(site, start);
    let [from, to] = [0, 0];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(before); match; match = pattern.exec(before)) {
      const whole =
        matchesAt(WORD_EDGE, before, match.index) && matchesAt(WORD_EDGE, before, pattern.lastIndex);
      if (whole) [from, to] = [match.index, pattern.lastIndex];
      else pattern.lastIndex = match.index + 1;
    }
    // What replaced an earlier value, such as [PHONE_NUMBER], is no cue for the next.
    if (to === 0 || (REPLACED.test(before.slice(0, from)) && /^[A-Z_]*\d*\]/.test(before.slice(from)))) {
      return undefined;
    }
    return nearness(before.slice(to), /(?:^|\n)\W*$/.test(before.slice(0, from)));
  };
}

const REFERENCE = `(?:^|[^a-z])(?:${list(REFERENCES).join("|")})[ _-]?(?:number|num|no\\.?|id|code)?`;
const AFTER_REFERENCE = new RegExp(`(?<=${REFERENCE}(?: is)?["' :=#]{1,4})`, "iy");
const REFERENCE_KEY = new RegExp(`${REFERENCE}$`, "i");

/** Whether the value is labelled as an order number, a part number or the like. */
export const isReference = ({ text, key }: Site, start: number): boolean =>
  start === 0 ? !!key && REFERENCE_KEY.test(key) : matchesAt(AFTER_REFERENCE, text, start);
