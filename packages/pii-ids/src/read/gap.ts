// Judges what stands between a cue and a value.
import { type Evidence, type Kind, matchAt } from "./kind.js";
import { isOurs, type Label, rulesOut } from "./vocabulary.js";
import { CONJUNCTIONS, CUE_ENDINGS, FILLERS } from "./words.js";

const MOST_WORDS = 6;
const MOST_LABELS = 4;
/** Scripts without spaces have about this many characters to a phrase. */
const PARTICLES_IN_WORD = 6;
/** "I lost my passport. The number is" goes on about the passport. */
const RESUMES = /[.!] (?:the|its|my) number\b|[.!] it(?: i|['’])?s /iy;
const ABBREVIATION =
  /(?<=\.|(?:^|[\s._/(-])(?:\p{L}|n[or]|nro|n[uú]m|geb|nac|nasc|ur|nar|lic|acct?|kto|[dm]rs?|ms|род))\./iuy;
const ENDS_FIELD = /[;=|?\t{}]|,["'\d]/y;
/** After a list of labels, a list of values follows. */
const VALUES_FOLLOW = /[^\d\n]{0,40}(?:\bare\b|:[^\n]{0,30}?\d(?:, | \/ | and )\S{0,9}\d)/y;
/** The label says where the value is written: "the passport number on my booking". */
const AFTER_PREPOSITION = /(?<=\b(?:on|in|for) (?:(?:my|the|your|his|her|our|this) )?)/iy;
const VERB = /^(?:is|was|be|to|reads|says)$/;

/** Tracks the tokens read since a cue. Each method takes a token, and tells whether the cue still applies after it. */
export class Gap {
  readonly #text: string;
  readonly #kind: Kind;
  /** How many other values may still come before the cue's own. */
  others: number;
  #words = 0;
  #labels = 0;
  #particles = 0;
  /** The last token leads up to a value, as "is" and ":" do. */
  #leadsUp = true;
  /** A conjunction or comma has been passed, so a label may be one of a list. */
  #isListing = false;
  /** Another label or value has been passed. */
  #isShared = false;
  /** The values that follow belong to another label, until the next verb. */
  #isTaken = false;

  constructor(text: string, kind: Kind, others: number) {
    this.#text = text;
    this.#kind = kind;
    this.others = others;
  }

  /** The evidence for a value that starts here, given that for one right after the cue. */
  evidence(direct: Evidence): Evidence | undefined {
    if (this.#isTaken) return undefined;
    if (this.#words === 0 && !this.#isShared) return direct;
    if (direct === "hinted" || direct === "abbreviated") return this.#words === 0 ? "hinted" : undefined;
    return this.#leadsUp ? "introduced" : "near";
  }

  label(label: Label): boolean {
    const [text, isFirst] = [this.#text, this.#words === 0];
    if (++this.#labels > MOST_LABELS) return false;
    // A second cue for the same thing takes over.
    const again = label.meanings.find(({ kind }) => kind === this.#kind);
    if (again) return isFirst && again.role === "hint";
    // Before a comma, "Price" or "Key" is a surname.
    if (!isFirst && /^\p{Lu}\p{Ll}+,$/u.test(text.slice(label.start, label.end + 1))) return this.name();
    const isForeign = rulesOut(label, this.#kind.type);
    if (isFirst && this.#isListing) {
      this.others++;
      this.#isShared = true;
      return !isForeign || !!matchAt(VALUES_FOLLOW, text, label.end);
    }
    if (isFirst && isOurs(label)) return true;
    if (!isForeign && !label.meanings.some(({ role }) => role === "cue")) return this.#count(false);
    this.#isTaken = true;
    return !!matchAt(AFTER_PREPOSITION, text, label.start) && this.#count(false);
  }

  /** `isAttached`: it follows the last word at once. `isInName`: it is part of the cue's identifier. */
  word(word: string, isAttached: boolean, isInName: boolean): boolean {
    const lower = word.toLowerCase();
    // A new clause brings dates of its own.
    const isDate = this.#kind.type === "DATE_OF_BIRTH";
    if (isDate && (word === "I" || lower === "we" || (lower === "and" && this.#words > 0))) return false;
    if (CUE_ENDINGS.has(lower))
      return (isAttached && this.#words === 0) || (lower === "card" && this.#count(false));
    if (VERB.test(lower)) this.#isTaken = false;
    if (FILLERS.has(lower)) this.#leadsUp = true;
    else if (CONJUNCTIONS.has(lower)) this.#isListing = true;
    // In passportSize or dob_format, the cue is not what the name is about.
    else return !isInName && this.#count(word !== lower);
    return true;
  }

  name(): boolean {
    return this.#count(true);
  }

  particle(): boolean {
    return ++this.#particles % PARTICLES_IN_WORD > 0 || this.#count(false);
  }

  value(): boolean {
    const isExpected = this.#isTaken || this.others-- > 0;
    this.#isShared = true;
    this.#leadsUp = true;
    return isExpected;
  }

  mark(at: number): boolean {
    const text = this.#text;
    const mark = text.charAt(at);
    if (mark === "\n" || mark === "。") return false;
    if (mark === ":" || mark === "(") this.#leadsUp = mark === ":";
    if (",/&".includes(mark)) this.#isListing = true;
    if ((mark === "." || mark === "!") && text[at + 1] === " ") {
      return !!(matchAt(RESUMES, text, at) ?? matchAt(ABBREVIATION, text, at));
    }
    return this.#words === 0 || !matchAt(ENDS_FIELD, text, at);
  }

  #count(leadsUp: boolean): boolean {
    this.#leadsUp = leadsUp;
    return ++this.#words <= MOST_WORDS;
  }
}
