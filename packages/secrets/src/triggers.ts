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
import {
  bytesOf,
  CueTable,
  IN_KEY,
  LETTER_OR_DIGIT,
  nextLongWord,
  OPENS_ESCAPE,
  startsUuid,
  UUID_LAST_PART,
} from "./prefilter.js";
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

/** Whether any form's trigger matches at the start of a text. */
export const startsWithTrigger = (text: string): boolean =>
  TRIGGERS.some(({ pattern }) => {
    pattern.lastIndex = 0;
    return pattern.test(text);
  });

const VENDOR = 1 << FORMS.indexOf(vendorKey);
const KEYWORD = 1 << FORMS.length;
const KEYWORD_PATTERN = new RegExp(KEYWORD_SOURCE, "y");
/** The longest that an escape or a colour code in `WORD_START` can be. */
const LONGEST_ESCAPE = 14;

let cueTable: CueTable | undefined;

const cues = (): CueTable =>
  (cueTable ??= new CueTable([...FORMS.map((form) => form.cues), withCapitals(KEYWORDS)]));

function isKeywordAt(text: string, bytes: Uint8Array, at: number): boolean {
  if (at === text.length || !(cues().groupsAt(bytes, at) & KEYWORD)) return false;
  KEYWORD_PATTERN.lastIndex = at;
  return KEYWORD_PATTERN.test(text);
}

/** Whether a text has a word such as "password", which every name of a secret does. */
export function hasKeyword(text: string): boolean {
  const bytes = bytesOf(text);
  let at = cues().next(bytes, 0, text.length);
  while (at < text.length && !isKeywordAt(text, bytes, at)) at = cues().next(bytes, at + 1, text.length);
  return at < text.length;
}

/** The starts of words at which a vendor's pattern matches. */
function keyStarts(text: string, bytes: Uint8Array): number[] {
  const starts: number[] = [];
  const { length } = text;
  for (let at = nextLongWord(bytes, 0, length, SHORTEST_KEY); at < length; ) {
    let wordEnd = at + SHORTEST_KEY;
    while (wordEnd < length && IN_KEY[bytes[wordEnd] ?? 0]) wordEnd++;
    // Up to here, a word may start right after a letter or digit, because an escape has begun.
    let escapeEnd = 0;
    for (; at + SHORTEST_KEY <= wordEnd; at++) {
      const previous = at > 0 ? (bytes[at - 1] ?? 0) : 0;
      if (LETTER_OR_DIGIT[previous] && at >= escapeEnd) continue;
      if (OPENS_ESCAPE[previous]) escapeEnd = at + LONGEST_ESCAPE;
      if (at + UUID_LAST_PART < wordEnd && startsUuid(bytes, at)) at += UUID_LAST_PART - 1;
      else if (hasKeyAt(text, at, wordEnd - at)) starts.push(at);
    }
    at = nextLongWord(bytes, wordEnd, length, SHORTEST_KEY);
  }
  return starts;
}

/**
 * Visits the places of a text where some trigger may match, in order, with the bits of the forms to try there.
 *
 * @returns Whether the text has a keyword.
 */
export function visitCandidates(text: string, visit: (at: number, forms: number) => void): boolean {
  const bytes = bytesOf(text);
  const table = cues();
  const { length } = text;
  const keys = keyStarts(text, bytes);
  let sawKeyword = false;
  let key = 0;
  for (let cue = table.next(bytes, 0, length); ; cue = table.next(bytes, cue + 1, length)) {
    for (; key < keys.length && (keys[key] as number) < cue; key++) visit(keys[key] as number, VENDOR);
    if (cue === length) return sawKeyword;
    const isKey = key < keys.length && keys[key] === cue;
    key += Number(isKey);
    sawKeyword ||= isKeywordAt(text, bytes, cue);
    visit(cue, (table.groupsAt(bytes, cue) & ~KEYWORD) | (isKey ? VENDOR : 0));
  }
}
