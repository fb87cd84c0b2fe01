// Reads an id however it is grouped, and judges it by its row.
import type { Id } from "../ids/id.js";
import { type Evidence, FIT, type Kind, matchAt, type Reading } from "./kind.js";
import { CONJUNCTIONS, FILLERS } from "./words.js";

const LONGEST = 28;
/** No form of a national id is longer than its example by more than this. */
const LONGEST_EXTRA = 4;
/** A mistyped number has at most this many characters too many or too few. */
const MOST_SLIPS = 2;
const GROUP = /[A-Za-z\d]{1,29}|\([\dA]\)/y;
const SEPARATOR = / - |[ ./+-]| ?№ ?|(?=\()/y;
/** The value would be only the start of a word, a longer number, a time or an amount. */
const GOES_ON =
  /[A-Za-z\u00c0-\u024f\d_@%]|[./:+-]\d|-[A-Za-z]{1,4}\d|,\d{2}(?![\d,])(?<=[\d.]{4}) ?[€$£]| ?(?:[%€$£₹円元]|(?:usd|eur|gbp|inr|dollars?|euros?|pounds?|rupees?|bytes?|[kmg]b|ms|seconds|minutes)\b)(?! ?\d)/iy;
/** Dates, amounts, versions, sizes, standards and blanked-out numbers. */
const LOOK_ALIKE =
  /^(?:(?:19|20)\d\d([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(?:19|20)\d\d|\d+\.\d\d?|(?:19|20)\d\d ?[/-] ?(?:19|20)\d\d|v\d+\.[\d.]+|\d{2,4}x\d{2,4})$|^(?:x{3}|cve-|iso|rfc)/i;

/** A short number at some distance needs this before it: "the CVV failed for 120 users" holds none. */
const STATED = /(?<=(?:\bis|['’]s|[:,]) )/y;

export const compact = (value: string): string => value.replace(/[^A-Za-z\d]/g, "").toUpperCase();

export function passesCheck({ check }: Id, value: string): boolean {
  const result = check?.(value) ?? true;
  return typeof result === "boolean" ? result : result.isValid;
}

interface Candidate {
  readonly end: number;
  readonly value: string;
  /** The candidate includes a word or a second number, so it must match the id's shape exactly. */
  readonly strained: boolean;
}

const isWord = (group: string): boolean =>
  /^(?:[A-Z]?[a-z]{3}|(?:at|by|so|if|up|we|me|us)$)/.test(group) ||
  FILLERS.has(group.toLowerCase()) ||
  CONJUNCTIONS.has(group);

/** Each way to end a value that starts at an offset, longest first. */
function candidatesAt(text: string, start: number, longest: number): Candidate[] {
  const candidates: Candidate[] = [];
  let [at, value, strained] = [start, "", false];
  for (let group = matchAt(GROUP, text, at)?.[0]; group; group = matchAt(GROUP, text, at)?.[0]) {
    const end = at + group.length;
    if (!/\d/.test(group)) {
      if (group.length > 6) break;
      const isApart = text[at === start ? end : at - 1] === " ";
      strained ||= isApart && (isWord(group) || (at > start && /[a-z]/.test(group)) || group.length > 4);
    }
    value += compact(group);
    if (value.length > longest) break;
    if (/\d/.test(value) && !matchAt(GOES_ON, text, end)) candidates.unshift({ end, value, strained });
    const separator = matchAt(SEPARATOR, text, end)?.[0];
    if (separator === undefined) break;
    // Ids are not written in groups this long, so the next group is a separate number.
    strained ||= separator.startsWith(" ") && end - start >= 8 && !text.slice(end - 8, end).includes(" ");
    at = end + separator.length;
  }
  return candidates;
}

/** Whether this evidence is enough for a value that fails its checksum, or has none. */
function shapeSuffices(id: Id, value: string, evidence: Evidence): boolean {
  if (evidence === "named" || evidence === "abbreviated") return true;
  const hasLetters = /[A-Z]/.test(value);
  if (evidence === "near") return hasLetters && !!id.country;
  if (evidence === "hinted") return hasLetters || !id.check;
  return (hasLetters && !!id.country) || !id.check;
}

function judge(id: Id, { value, strained }: Candidate, evidence: Evidence): number | undefined {
  if (!id.shape.test(value)) return undefined;
  if (!id.country && strained) return undefined;
  if (id.check && passesCheck(id, value)) {
    if (id.country) return FIT.national;
    // Such a check tests only the shape, which most numbers pass.
    if (evidence !== "near" || /^[A-Z]+\d{6}/.test(value)) return FIT.checked;
  }
  if (!shapeSuffices(id, value, evidence) || (strained && evidence !== "named")) return undefined;
  return id.country && !id.check ? FIT.checked : FIT.shape;
}

export function kindOf(id: Id): Kind {
  const usual = compact(id.example);
  const longest = id.country ? usual.length + LONGEST_EXTRA : LONGEST;
  const digitsIn = (value: string) => value.replace(/\D/g, "").length;
  const isMistyped = ({ value, strained }: Candidate) =>
    !strained &&
    Math.abs(value.length - usual.length) <= MOST_SLIPS &&
    digitsIn(value) >= digitsIn(usual) - MOST_SLIPS;

  function read(text: string, start: number, evidence: Evidence): Reading | undefined {
    let best: Reading | undefined;
    for (const candidate of candidatesAt(text, start, longest)) {
      let fit = judge(id, candidate, evidence);
      if (fit === undefined && evidence === "named" && id.country && isMistyped(candidate))
        fit = FIT.mistyped;
      if (fit === undefined || (best && fit <= best.fit)) continue;
      if (fit < FIT.national && LOOK_ALIKE.test(text.slice(start, candidate.end))) continue;
      if (evidence === "introduced" && candidate.value.length < 6 && !matchAt(STATED, text, start)) continue;
      // If a shorter value happens to fit, an extra digit beside it must be hidden too.
      const isStray = best && /^ \d$/.test(text.slice(candidate.end, best.end)) && fit < FIT.national;
      if (!isStray) best = { end: candidate.end, fit };
    }
    return best;
  }

  return { ...id, read };
}
