import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, matchesAt } from "../scan/detector.js";
import { isIban } from "../scan/validators.js";

const SHORTEST = 15;
const LONGEST = 34;
const GROUP = /[ .-]?[A-Za-z\d]{1,31}/y;
const STARTS_WORD = /(?<![A-Za-z\d])|(?<=iban)/iy;
const MISTYPED = /^[A-Z]{2}\d\d[A-Z\d]*\d{6}/;

const ibanCue = cue("iban");

export const ibanCode: BuiltInDetector<"IBAN_CODE"> = {
  type: "IBAN_CODE",
  anchor: /\d(?<=(?:\b|[N_])[A-Za-z]{2}\d)(?=\d(?:[ .-]?[A-Za-z\d]){11})/y,
  read(site) {
    const { text, at } = site;
    const start = at - 2;
    if (!matchesAt(STARTS_WORD, text, start)) return undefined;
    let code = text.slice(start, at + 2);
    let mistypedEnd = 0;
    // Each country has one length, so the first valid end is the end, whatever follows.
    for (let end = at + 2, next = endOf(GROUP, text, end); next > end; next = endOf(GROUP, text, end)) {
      const group = text.slice(end, next).replace(/^\W/, "");
      code += group;
      end = next;
      if (code.length > LONGEST) break;
      if (code.length < SHORTEST) continue;
      if (isIban(code)) return [start, end];
      if (/\d/.test(group) && MISTYPED.test(code)) mistypedEnd = end;
    }
    return mistypedEnd && ibanCue(site, start) === "direct" ? [start, mistypedEnd] : undefined;
  },
};
