import { matchesAt, type Site } from "./detector.js";
import { endsInLabel, list } from "./labels.js";
import { lastOf } from "./last-word.js";
import { LATIN, OTHER_ALPHABETS, UNSPACED } from "./letters.js";
import { type Words, wordsOf } from "./words.js";

/** "direct": the cue labels the value. "near": it is a few words back, or labels a list of values. */
export type Nearness = "direct" | "near" | undefined;

/** Words that may stand between a label and its value. */
const FILLERS = new Set(
  list(`a an the my our your his her their its me us him them is was are were be s it as at on to of or and
  via by with under number numbers num nums nbr nr no n nos new old current primary secondary main other
  alternate alternative home work office business personal private direct daytime evening day emergency
  contact line here now please back anytime directly just value val string str text type code raw e
  td th tr dd dt b i p strong span div label input br href nbsp
  nummer ist lautet unter der die das meine ihre uns mich sie privat numéro numero número de du le la au
  est mon moi nous es el al mi su di il è da do é o op het van mijn är på oss pod na по ваш мой`),
);

const LETTER = `[${LATIN}${OTHER_ALPHABETS}]`;
/** The end of a sentence, a line or a field. The dot of a title or an initial does not count. */
const STOP = "(?<!\\b(?:[A-Z]|[DMJS]rs?|Ms|Prof|St|No|Inc|Ltd|Co))\\.(?= )|[!?;](?= )|[\\n=]|,(?= ?[\"'])";
const PIECES = new RegExp(
  `\\[[A-Z_]+\\d*\\]|[A-Z]?[a-z]+(?!${LETTER}|[a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+(?=[A-Z])|${LETTER}+|[${UNSPACED}]+|\\d[\\d ().-]*|${STOP}`,
  "g",
);
const MAILBOX = /(?<![\w.+-])[\w.+-]+@[\w.-]+\w/g;
const PARTICLE = new RegExp(`^(?![^订訂单单注金价]*[订訂单注金价])[${UNSPACED}\\u0590-\\u0dff]{1,5}$`);
const STARTS_LINE = /(?<=(?:^|\n)\W*)/y;
// A line with a time to the millisecond starts a new record, so a cue before it does not apply to its process ids.
const NEXT_LOG_RECORD = /\n.*\d:\d\d:\d\d[.,]\d{3}/;
const ONLY_PUNCTUATION = /[ "':=#]*$/y;
const MOST_WORDS_BETWEEN = 6;

function nearness(gap: string, startsLine: boolean): Nearness {
  // A word that happens to end a line does not label the next.
  if ((!startsLine && /^\.?\s*\n/.test(gap)) || endsInLabel(gap) || NEXT_LOG_RECORD.test(gap))
    return undefined;
  let words = 0;
  let numbers = false;
  // The cue begins a name in code, such as PhoneWindow.
  let broken = /^[A-Z]/.test(gap);
  for (const piece of gap.replace(MAILBOX, "").match(PIECES) ?? []) {
    const word = piece.toLowerCase();
    if (piece[0] === "[") return undefined;
    if (/^\d/.test(piece)) numbers ||= piece.trim().length > 2;
    else if (/^[.!?;\n=,]/.test(piece)) broken = true;
    else if (!FILLERS.has(word) && !PARTICLE.test(word)) words++;
  }
  if (words === 0) return numbers ? "near" : "direct";
  return numbers || broken || words > MOST_WORDS_BETWEEN ? undefined : "near";
}

/**
 * Reads how near one of some words stands before a value, or over it in a table. Each word is the source
 * of a RegExp, in which `_` is an optional space, dash or underscore. They match whole words, and the
 * parts of camelCase.
 */
export function cue(words: string): (site: Site, start: number) => Nearness {
  const lastIn = lastOf(words);
  function nearnessIn(lead: Words): Nearness {
    const before = lead.text;
    const last = lastIn(lead);
    if (!last) return undefined;
    if (matchesAt(ONLY_PUNCTUATION, before, last[1])) return "direct";
    return nearness(before.slice(last[1]), matchesAt(STARTS_LINE, before, last[0]));
  }
  return (site, start) => {
    const inText = nearnessIn(site.wordsBefore(start));
    // A heading comes second, since it may take reading the text's tables.
    const heading = inText !== "direct" && site.headingAt(start);
    return heading && nearnessIn(wordsOf(`${heading}: `)) === "direct" ? "direct" : inText;
  };
}

/** Weaker than a cue: whether one of the words is anywhere in reach, whatever stands between. */
export function mention(words: string): (site: Site, start: number) => boolean {
  const lastIn = lastOf(words);
  return (site, start) => {
    const before = site.wordsBefore(start);
    const last = lastIn(before);
    return !!last && !/\[[A-Z_]+\d*\]/.test(before.text.slice(last[1]));
  };
}
