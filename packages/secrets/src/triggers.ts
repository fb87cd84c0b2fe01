import { type Form, withCapitals } from "./form.js";
import { assignment, laterValue } from "./forms/assignment.js";
import { authorization } from "./forms/authorization.js";
import { awsPair } from "./forms/aws-pair.js";
import { callArgument } from "./forms/call.js";
import { declaration } from "./forms/code.js";
import { commandArgument, pipedPassword, userFlag } from "./forms/command.js";
import { goPassword, identifiedBy, oraclePassword, urlCredentials } from "./forms/connection-string.js";
import { cookies } from "./forms/cookies.js";
import { privateKey, puttyKey } from "./forms/private-key.js";
import { vendorKey } from "./forms/vendor-key.js";
import { webKey } from "./forms/web-key.js";
import { KEYWORD_SOURCE, KEYWORDS } from "./names.js";
import { CueTable, isKeyCharacter, nextLongWord } from "./prefilter.js";
import { hasKeyAt } from "./vendors/by-initial.js";
import { SHORTEST_KEY } from "./vendors/vendor.js";

const FORMS: readonly Form[] = [
  awsPair,
  vendorKey,
  privateKey,
  puttyKey,
  webKey,
  urlCredentials,
  oraclePassword,
  goPassword,
  userFlag,
  commandArgument,
  pipedPassword,
  identifiedBy,
  declaration,
  authorization,
  cookies,
  assignment,
  laterValue,
  callArgument,
];

/** An escape or a colour code ends in a letter or digit, and still separates two words. */
const WORD_START = String.raw`(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-Fa-f]{2}|\\u[\dA-Fa-f]{4}|\[[\d;]{0,12}m)`;

/** The forms in the order in which they are tried, each with its bit in the cue table. */
export const TRIGGERS = FORMS.map((form, at) => ({
  form,
  bit: 1 << at,
  pattern: new RegExp(`${form.startsWord ? WORD_START : ""}(?:${form.trigger.source})`, "y"),
}));

const VENDOR = 1 << FORMS.indexOf(vendorKey);
const KEYWORD = 1 << FORMS.length;
const KEYWORD_PATTERN = new RegExp(KEYWORD_SOURCE, "y");
/** The longest that an escape or a colour code in `WORD_START` can be. */
const LONGEST_ESCAPE = 14;

let cueTable: CueTable | undefined;

const cues = (): CueTable =>
  (cueTable ??= new CueTable([...FORMS.map((form) => form.cues), withCapitals(KEYWORDS)]));

function isKeywordAt(text: string, at: number): boolean {
  KEYWORD_PATTERN.lastIndex = at;
  return (cues().groupsAt(text, at) & KEYWORD) !== 0 && KEYWORD_PATTERN.test(text);
}

/** Whether a text has a word such as "password", which every name of a secret does. */
export function hasKeyword(text: string): boolean {
  let at = cues().next(text, 0);
  while (at < text.length && !isKeywordAt(text, at)) at = cues().next(text, at + 1);
  return at < text.length;
}

const isLetterOrDigit = (code: number): boolean =>
  (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

/** Walks through the places of one text where some trigger may match. */
export class Candidates {
  /** The bits of the forms to try at the position that `next` last gave. */
  forms = 0;
  /** Whether it has passed a word such as "password", without which no table has a column of secrets. */
  sawKeyword = false;
  readonly #text: string;
  readonly #cues = cues();
  #nextCue = -1;
  #nextKey = -1;
  /** The end of the long word that `#nextKey` is in. */
  #wordEnd = 0;
  /** Up to here, a word may start right after a letter or digit, because an escape has begun. */
  #escapeEnd = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The first candidate from `from` on, or the text's length. */
  next(from: number): number {
    const text = this.#text;
    // A keyword inside a finding counts too, since a stream reads tables whatever was found.
    while (this.#nextCue < from && this.#nextCue < text.length) {
      this.#nextCue = this.#cues.next(text, this.sawKeyword ? from : this.#nextCue + 1);
      this.sawKeyword ||= isKeywordAt(text, this.#nextCue);
    }
    if (this.#nextKey < from) this.#nextKey = this.#keyStart(from);
    const at = Math.min(this.#nextCue, this.#nextKey);
    this.forms =
      (at === this.#nextCue ? this.#cues.groupsAt(text, at) : 0) | (at === this.#nextKey ? VENDOR : 0);
    return at;
  }

  /** The next start of a word at which a vendor's pattern matches. */
  #keyStart(from: number): number {
    const text = this.#text;
    for (let at = from; at < text.length; at++) {
      if (at + SHORTEST_KEY > this.#wordEnd) {
        at = nextLongWord(text, Math.max(at, this.#wordEnd), SHORTEST_KEY);
        if (at === text.length) break;
        this.#wordEnd = at + SHORTEST_KEY;
        while (this.#wordEnd < text.length && isKeyCharacter(text.charCodeAt(this.#wordEnd))) this.#wordEnd++;
      }
      const previous = at > 0 ? text.charCodeAt(at - 1) : 0;
      if (isLetterOrDigit(previous) && at >= this.#escapeEnd) continue;
      // A backslash, "%", or the "[" or ";" of a colour code.
      if (previous === 92 || previous === 37 || previous === 91 || previous === 59)
        this.#escapeEnd = at + LONGEST_ESCAPE;
      if (hasKeyAt(text, at, this.#wordEnd - at)) return at;
    }
    return text.length;
  }
}
