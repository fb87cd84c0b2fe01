import type { Finding } from "@baluster/core";
import { type Form, LONGEST_TRIGGER, LOOK_BACK } from "./form.js";
import { assignment } from "./forms/assignment.js";
import { authorization } from "./forms/authorization.js";
import { awsPair } from "./forms/aws-pair.js";
import { identifiedBy, passwordFlags, userFlag } from "./forms/command.js";
import { driverPassword, urlCredentials } from "./forms/connection-string.js";
import { privateKey, puttyKey } from "./forms/private-key.js";
import { vendorKey } from "./forms/vendor-key.js";
import { webKey } from "./forms/web-key.js";
import { TRANSLATIONS } from "./names.js";

const FORMS: readonly Form[] = [
  awsPair,
  vendorKey,
  privateKey,
  puttyKey,
  webKey,
  urlCredentials,
  driverPassword,
  userFlag,
  ...passwordFlags,
  identifiedBy,
  authorization,
  assignment,
];

/** An escape or a colour code ends in a letter or digit, and still parts two words. */
const WORD_START = String.raw`(?:\b|(?<=_|\\[nrt]|%[\dA-Fa-f]{2}|\\u[\dA-Fa-f]{4}|\[[\d;]{0,12}m))`;
const anyOf = (forms: readonly Form[]): string => forms.map(({ trigger }) => trigger.source).join("|");
const sourceOf = (form: Form): string => `${form.startsWord ? WORD_START : ""}(?:${form.trigger.source})`;

const STICKY = FORMS.map((form) => ({ form, trigger: new RegExp(sourceOf(form), "y") }));
const ANY_TRIGGER = new RegExp(
  `${WORD_START}(?:${anyOf(FORMS.filter((form) => form.startsWord))})|${anyOf(FORMS.filter((form) => !form.startsWord))}`,
  "g",
);
const WORD_PART = /[\w.\\/%$@?[:;-]/;

export interface Scan {
  readonly findings: Finding[];
  /** The rest of the text can be scanned from here alone, and no later text changes a finding before it. */
  readonly settled: number;
}

const KEYWORD_LETTERS = new Set(TRANSLATIONS);

/** Scripts from U+2000 on have no spaces, so there any character ends a word unless a keyword has it. */
const endsWord = (character: string): boolean =>
  character <= " " || (character >= "\u2000" && !KEYWORD_LETTERS.has(character));

/** Where the last word starts, which may yet grow into a trigger. */
function tailOf(text: string): number {
  const limit = Math.max(0, text.length - LONGEST_TRIGGER - LOOK_BACK);
  let at = text.length;
  while (at > limit && !endsWord(text.charAt(at - 1))) at--;
  return at;
}

function wordStart(text: string, start: number, floor: number): number {
  const limit = Math.max(floor, start - LOOK_BACK);
  let at = start;
  while (at > limit && WORD_PART.test(text.charAt(at - 1))) at--;
  return at;
}

/** A cut between two letters would make the second look like the start of a key. */
function outsideRun(text: string, cut: number): number {
  let at = cut;
  while (at > 0 && /\w/.test(text.charAt(at - 1))) at--;
  return at;
}

/** One native search jumps from trigger to trigger, so clean text costs a single pass. */
export function scan(text: string): Scan {
  const findings: Finding[] = [];
  const uncuttable: [from: number, to: number][] = [];
  const tail = tailOf(text);
  let settled = tail;
  let floor = 0;
  let reach = 0;

  function read(pattern: RegExp, at: number): string {
    pattern.lastIndex = at;
    const end = pattern.test(text) ? pattern.lastIndex : at;
    reach = Math.max(reach, end);
    return text.slice(at, end);
  }

  ANY_TRIGGER.lastIndex = 0;
  for (let hit = ANY_TRIGGER.exec(text); hit; hit = ANY_TRIGGER.exec(text)) {
    const start = hit.index;
    const from = wordStart(text, start, floor);
    const before = text.slice(from, start);
    reach = start;
    for (const { form, trigger: pattern } of STICKY) {
      const trigger = read(pattern, start);
      const found = trigger && form.find({ trigger, start, end: start + trigger.length, before, read });
      for (const finding of found ? [found].flat() : []) {
        findings.push(finding);
        floor = finding.end;
      }
      if (floor > start) break;
    }
    ANY_TRIGGER.lastIndex = Math.max(floor, start + 1);
    if (reach >= tail) settled = Math.min(settled, from);
    uncuttable.push([from, ANY_TRIGGER.lastIndex]);
  }
  settled = outsideRun(text, settled);
  for (const [from, to] of uncuttable.reverse()) {
    if (from < settled && settled < to) settled = outsideRun(text, from);
  }
  return { findings, settled };
}
