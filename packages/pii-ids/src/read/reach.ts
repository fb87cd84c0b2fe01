// Walks from a cue to the values that it names.
import { type Evidence, FIT, type Found, type Kind, matchAt } from "./kind.js";
import { isOurs, type Label, type Passage, REPLACEMENT, rulesOut } from "./vocabulary.js";
import { CONJUNCTIONS, CUE_ENDINGS, FILLERS } from "./words.js";

const REACH = 120;
const MOST_WORDS = 6;
const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const TOKEN = new RegExp(
  [
    `(?<replaced>${REPLACEMENT.source})`,
    `(?<particle>[${UNSPACED}])`,
    "(?<number>(?:[$€£₹] ?)?\\d(?:\\w|[./:-]\\w){0,40}|[A-Za-z]{1,8}\\d\\w{0,40})",
    `(?<word>\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+)`,
    "[^]",
  ].join("|"),
  "uy",
);
/** What may stand between two values under one cue. */
const LIST = /\s?(?:,? (?:and|or|not|to|und|oder|et|ou|y|e|en|&) |["']?, ["']?|["'],["'])/y;
/** "I lost my passport. The number is" goes on about the passport. */
const RESUMES = /[.!] (?:the|its|my) number\b|[.!] it(?: i|['’])?s /iy;
const ABBREVIATION =
  /(?<=(?:^|[\s._/(-])(?:\p{L}|n[or]|nro|n[uú]m|geb|nac|nasc|ur|nar|lic|acct?|[dm]rs?|ms|род))\./iuy;

/** Where a walk starts, and what is known there. */
export interface Start {
  readonly at: number;
  /** The evidence for a value that follows at once. */
  readonly evidence: Evidence;
  /** How many other values may come first, as after "name, phone and date of birth". */
  readonly others?: number;
}

/** What a walk has passed since its cue. */
interface Gap {
  words: number;
  others: number;
  /** The last thing passed leads up to a value, as "is" and ":" do. */
  leadsUp: boolean;
  /** A conjunction or comma has been passed, so a label is one of a list. */
  isListing: boolean;
  /** Another label or value has been passed. */
  isShared: boolean;
}

function evidenceAfter({ words, leadsUp, isShared }: Gap, direct: Evidence): Evidence | undefined {
  if (words === 0 && !isShared) return direct;
  if (direct === "hinted" || direct === "abbreviated") return words === 0 ? "hinted" : undefined;
  return leadsUp ? "introduced" : "near";
}

/** Each of these notes a token in the gap, and tells whether the cue reaches past it. */
function passLabel(gap: Gap, label: Label, kind: Kind): boolean {
  if (label.meanings.some((meaning) => meaning.kind === kind)) return gap.words === 0;
  if (gap.isListing && gap.words === 0) {
    gap.others++;
    gap.isShared = true;
    return !rulesOut(label, kind.type) || gap.leadsUp;
  }
  if (rulesOut(label, kind.type)) return false;
  if (isOurs(label) && gap.words === 0) return true;
  gap.leadsUp = false;
  return ++gap.words <= MOST_WORDS && !label.meanings.some(({ role }) => role === "cue");
}

function passWord(gap: Gap, word: string, isAttached: boolean, isInName: boolean): boolean {
  const lower = word.toLowerCase();
  if (CUE_ENDINGS.has(lower)) return isAttached;
  if (CONJUNCTIONS.has(lower) && !FILLERS.has(lower)) {
    gap.isListing = true;
    gap.leadsUp = gap.words === 0;
    return true;
  }
  if (FILLERS.has(lower)) {
    gap.leadsUp = true;
    return true;
  }
  // In passportSize or dob_format, the cue is not what the name is about.
  if (isInName) return false;
  gap.leadsUp = word !== lower;
  return ++gap.words <= MOST_WORDS;
}

function passValue(gap: Gap): boolean {
  gap.isShared = true;
  gap.leadsUp = true;
  return gap.others-- > 0;
}

function passMark(gap: Gap, text: string, at: number): boolean {
  const mark = text.charAt(at);
  if (mark === "\n" || mark === "。") return false;
  if (mark === ":") gap.leadsUp = true;
  if (mark === "," || mark === "/" || mark === "&") gap.isListing = true;
  if (mark === "(") gap.leadsUp = false;
  if ((mark === "." || mark === "!") && text[at + 1] === " ") {
    if (matchAt(RESUMES, text, at)) gap.words = Math.min(gap.words, 1);
    else return !!matchAt(ABBREVIATION, text, at);
  }
  return gap.words === 0 || !/^(?:[;=|?\t{}]|,["'\d])/.test(text.slice(at, at + 2));
}

/** The value at an offset, and those listed after it. */
function readList(text: string, kind: Kind, at: number, evidence: Evidence): Found[] {
  const found: Found[] = [];
  for (let start = at; start < at + REACH; ) {
    const reading = kind.read(text, start, found.length > 0 ? "introduced" : evidence);
    if (!reading) break;
    found.push({ ...reading, start, type: kind.type });
    const joint = matchAt(LIST, text, reading.end)?.[0];
    if (!joint) break;
    start = reading.end + joint.length;
  }
  return found;
}

/**
 * The values of a kind that a cue reaches: none if its value has been replaced already, and undefined if it
 * has no value. `next` is the index of the label after the cue.
 */
export function reach({ text, labels }: Passage, kind: Kind, next: number, from: Start): Found[] | undefined {
  const gap: Gap = { words: 0, others: from.others ?? 0, leadsUp: true, isListing: false, isShared: false };
  let [particles, isInName, wordEnd] = [0, labels[next - 1]?.end === from.at, from.at];
  for (let at = from.at; at < Math.min(text.length, from.at + REACH); ) {
    while ((labels[next]?.start ?? Infinity) < at) next++;
    const label = labels[next]?.start === at ? labels[next] : undefined;
    const token = matchAt(TOKEN, text, at) as RegExpExecArray;
    const { replaced, particle, number, word } = token.groups ?? {};
    const evidence = (number || word || particle) && evidenceAfter(gap, from.evidence);
    const found = evidence ? readList(text, kind, at, evidence) : [];
    // "number" and "no" can pass for the letters of an id.
    if (found[0] && !(label && found[0].fit < FIT.checked)) return found;
    if (replaced && (replaced[0] === "*" || replaced.startsWith(`[${kind.type}`)) && gap.others === 0)
      return [];

    let goesOn = true;
    // Before a comma, "Price" or "Key" is a surname.
    const isSurname = label && gap.words > 0 && text[label.end] === "," && /\p{Lu}/u.test(token[0]);
    if (label && !isSurname) goesOn = passLabel(gap, label, kind);
    else if (replaced?.startsWith("[PERSON")) goesOn = passWord(gap, "Name", false, false);
    else if (replaced || number) goesOn = passValue(gap);
    else if (word) goesOn = passWord(gap, word, gap.words === 0 && at - wordEnd <= 1, isInName);
    else if (particle) gap.words += ++particles % 6 === 0 ? 1 : 0;
    else goesOn = passMark(gap, text, at);
    if (!goesOn) return undefined;

    at = label?.end ?? at + token[0].length;
    if (label || word) wordEnd = at;
    else isInName &&= token[0] === "_";
  }
  return undefined;
}
