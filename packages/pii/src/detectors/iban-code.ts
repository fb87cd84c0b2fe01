import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, matchesAt } from "../scan/detector.js";
import { isIban } from "../scan/validators.js";

const SHORTEST = 15;
const LONGEST = 34;
const LONGEST_WRITTEN = 56;
const GROUP = /(?: {1,2}|[.-])?[A-Za-z\d]{1,31}/y;
const SEPARATOR = /[ .-]+/y;
const STARTS_WORD = /(?<![A-Za-z\d])|(?<=iban)/iy;
const IBAN_SHAPE = /^[A-Z]{2}\d\d[A-Z\d]*\d{6}/;

const accountCue = cue("bban account konto(?:nummer)? compte cuenta conto rekening(?:nummer)?");
const transferCue = cue(
  "ibans? bank_account transfer(?:red)? wired? remit deposit(?:ed)? pay(?:ments?|able)? paid",
);

/** The letters and digits up to one of the places where an IBAN could end. */
interface Candidate {
  readonly code: string;
  readonly end: number;
}

/** Far cheaper than `isIban`, and also works for countries whose layout `isIban` does not know. */
function hasRightCheckDigits(code: string): boolean {
  let remainder = 0;
  for (let at = 4; at < code.length + 4; at++) {
    const unit = code.charCodeAt(at < code.length ? at : at - code.length);
    // A letter of either case counts as 10 to 35.
    remainder = (unit <= 0x39 ? remainder * 10 + unit - 0x30 : remainder * 100 + (unit & 0x1f) + 9) % 97;
  }
  return remainder === 1;
}

export const ibanCode: BuiltInDetector<"IBAN_CODE"> = {
  type: "IBAN_CODE",
  anchor:
    /\d(?<=(?:\b|[N_])[A-Za-z]{2}\d|\b[A-Z]{2} \d(?=\d ?[A-Z\d]{4}))(?=\d(?:[ .-]{0,2}[A-Za-z\d]){11})/y,
  leastDigits: 2,
  read(site) {
    const { text, at } = site;
    const start = at - (text[at - 1] === " " ? 3 : 2);
    if (!matchesAt(STARTS_WORD, text, start)) return undefined;
    let code = text.slice(start, start + 2) + text.slice(at, at + 2);
    const checked: Candidate[] = [];
    let likely: Candidate | undefined;
    for (let end = at + 2, next = endOf(GROUP, text, end); next > end; next = endOf(GROUP, text, end)) {
      const group = text.slice(endOf(SEPARATOR, text, end), next);
      code += group;
      end = next;
      if (code.length > LONGEST || end - start > LONGEST_WRITTEN) break;
      if (code.length < SHORTEST) continue;
      const candidate = { code, end };
      if (hasRightCheckDigits(code)) checked.push(candidate);
      if (/\d/.test(group) && IBAN_SHAPE.test(code) && !/[a-z]/.test(code)) likely = candidate;
    }
    // Each country has one length, so the first valid end is the end, whatever follows.
    // The slow test of the country's layout is spared where its answer would change nothing.
    const valid = checked.find((each) => (each === likely && each === checked.at(-1)) || isIban(each.code));
    if (valid) return [start, valid.end];
    if (!likely) return undefined;
    // A mistyped number still gives nearly all of an account away.
    const found =
      checked.includes(likely) || accountCue(site, start) === "direct" || transferCue(site, start);
    return found ? [start, likely.end] : undefined;
  },
};
