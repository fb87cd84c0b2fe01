import type { Finding } from "@baluster/core";
import { LONGEST_TRIGGER, LONGEST_VALUE, LOOK_BACK } from "./form.js";
import { TRANSLATIONS } from "./languages.js";
import { startsWithTrigger, TRIGGERS, visitCandidates } from "./triggers.js";

/** What one pass over a text has found. */
export interface Scan {
  readonly findings: readonly Finding[];
  /** The rest of the text can be scanned from here alone, and no later text changes a finding before it. */
  readonly settled: number;
  /** Whether the text has a word such as "password". */
  readonly hasKeyword: boolean;
}

const WORD_PART = /[\w.\\/%$@?[:;-]/;
/** A stream lets go of a longer word, or of a longer chain of triggers that found nothing. */
const LONGEST_HELD = 4096;
const REST_OF_TOKEN = /[\w.+/=~%-]*/y;
const KEYWORD_LETTERS = new Set(Array.from(TRANSLATIONS.join(""), (letter) => letter.charCodeAt(0)));
/** The character that starts a colour code, which may stand inside a word. */
const ESCAPE = 0x1b;

/** Scripts from U+2000 on have no spaces, so there any character ends a word unless a keyword has it. */
const endsWord = (code: number): boolean =>
  code <= 32 ? code !== ESCAPE : code >= 0x2000 && !KEYWORD_LETTERS.has(code);

/** Where the last word starts, which may yet grow into a trigger. */
function lastWordStart(text: string): number {
  const limit = Math.max(0, text.length - LONGEST_TRIGGER - LOOK_BACK);
  let at = text.length;
  while (at > limit && !endsWord(text.charCodeAt(at - 1))) at--;
  return at;
}

function wordStart(text: string, start: number, floor: number, part = WORD_PART): number {
  const limit = Math.max(floor, start - LOOK_BACK);
  let at = start;
  while (at > limit && part.test(text.charAt(at - 1))) at--;
  return at;
}

/**
 * Moves a cut back out of a word. A cut between two letters could make the second look like the start of a key.
 * A very long word is cut all the same, at a place where no trigger would match.
 */
function outsideWord(text: string, cut: number): number {
  let at = cut;
  while (at > 0 && cut - at < LONGEST_HELD && /\w/.test(text.charAt(at - 1))) at--;
  if (cut - at < LONGEST_HELD) return at;
  at = Math.min(cut, text.length - LONGEST_TRIGGER);
  while (at > 0 && startsWithTrigger(text.slice(at, at + LONGEST_TRIGGER))) at--;
  return at;
}

/** Tries the forms at each place that the prefilter gives, and notes how far a stream can be released. */
export function scan(text: string): Scan {
  const findings: Finding[] = [];
  const uncuttable: [from: number, to: number, hasFinding: boolean][] = [];
  const lastWord = lastWordStart(text);
  let settled = lastWord;
  /** The search resumes here, after the last finding. */
  let floor = 0;
  /** How far the forms have read since the last candidate. */
  let reach = 0;

  function read(pattern: RegExp, at: number): string {
    pattern.lastIndex = at;
    const end = pattern.test(text) ? pattern.lastIndex : at;
    reach = Math.max(reach, end);
    return end > at ? text.slice(at, end) : "";
  }

  function tryForms(start: number, forms: number): void {
    if (start < floor) return;
    let from = Infinity;
    let to = start + 1;
    reach = start;
    // Takes the lowest bit that is left, which is the next form in order.
    for (let left = forms; left !== 0; left &= left - 1) {
      const entry = TRIGGERS[31 - Math.clz32(left & -left)];
      if (!entry) break;
      const { form, pattern } = entry;
      const trigger = read(pattern, start);
      if (!trigger) continue;
      const before = text.slice(wordStart(text, start, floor, form.wordPart), start);
      from = Math.min(from, start - before.length);
      const found = form.find({ trigger, start, end: start + trigger.length, before, read }) ?? [];
      for (const finding of Array.isArray(found) ? found : [found]) {
        const isCutOff = finding.end - finding.start >= LONGEST_VALUE;
        const end = finding.end + (isCutOff ? read(REST_OF_TOKEN, finding.end).length : 0);
        if (end > finding.start) findings.push(isCutOff ? { ...finding, end } : finding);
        if (!form.distant) floor = end;
        to = Math.max(to, end);
      }
      if (floor > start) break;
    }
    if (from > start) return;
    if (reach >= lastWord) settled = Math.min(settled, from);
    uncuttable.push([from, to, to > start + 1]);
  }

  const hasKeyword = visitCandidates(text, tryForms);
  settled = outsideWord(text, settled);
  const firstCut = settled;
  for (const [from, to, hasFinding] of uncuttable.reverse()) {
    const mayMove = hasFinding || firstCut - settled < LONGEST_HELD;
    if (mayMove && from < settled && settled < to) settled = outsideWord(text, from);
  }
  return { findings, settled, hasKeyword };
}
