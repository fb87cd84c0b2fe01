// Which tables matter to the built-in detectors, and cheap tests that spare most texts the reading of tables.
import { matchesAt } from "../scan/detector.js";
import { namesOtherNumber } from "../scan/other-numbers.js";

/** Only a heading that could be a cue makes a table, so that neither prose nor a row of names is taken for one. */
const CUE_HEADING =
  /phon|tel|mob|cell|fax|handy|contact|m[óo]vil|ssn|social|\bsin\b|card|\bcc|iban|whatsapp|\bwa_?id|msisdn|\bversion\b/i;
/** Apart, because with these in it the pattern above takes three times as long. */
const CUE_HEADING_IN_OTHER_SCRIPTS = /тел|电话|電話|手机|전화/i;
/** What sets the cells of a line apart, and a sentence does not have. */
const CELL_MARK = /[\t|\u2500-\u257f,;](?<![,;](?= ))/;
/** Up to five words, with no sentence's punctuation. */
const HEADING = " *(?:[^ ,;:!?]{1,64} +){0,4}[^ ,;:!?]{1,64} *";
/** Without such a mark, a header is a list of headings, which runs from its start or from a colon. */
const ENDS_IN_HEADINGS = new RegExp(`(?<=(?:^|: )(?:(?:${HEADING}| *)[,;])+${HEADING})`, "y");
/** Or it has no punctuation at all, and is spaced to line up with its rows, or is one word. */
const ALIGNED_OR_LONE = /^ | {2}|_|^\ufeff? ?\w+ ?$/;
/** An INSERT, a rule under a header, or a colour code. With these, only the table reader can tell. */
const needsReader = (text: string): boolean =>
  text.includes("--") ||
  text.includes("==") ||
  ((text.includes("- ") || text.includes("= ")) && /^ *[-=](?: +[-=])+ *$/m.test(text)) ||
  (text.includes("(") && / into\b(?<=(?:insert|replace|ignore) {1,4}into)/i.test(text)) ||
  (text.includes("[") && /\[[\d;]*[mK]/.test(text));

/** Whether a heading could be a cue, such as "Phone". */
export const isCueHeading = (heading: string): boolean =>
  CUE_HEADING.test(heading) || CUE_HEADING_IN_OTHER_SCRIPTS.test(heading);

/** The headings that a search cares about. */
export interface Headings {
  readonly isWanted: (heading: string) => boolean;
  /** One of these matches in every wanted heading. */
  readonly words: readonly RegExp[];
  readonly mayHead: (line: string) => boolean;
}

function hasHeaderShape(line: string): boolean {
  if (CELL_MARK.test(line)) return true;
  if (line.includes(",") || line.includes(";")) return matchesAt(ENDS_IN_HEADINGS, line, line.length);
  return !/[:!?]/.test(line) && ALIGNED_OR_LONE.test(line);
}

export const CUE_HEADINGS: Headings = {
  isWanted: isCueHeading,
  words: [CUE_HEADING, CUE_HEADING_IN_OTHER_SCRIPTS],
  mayHead: hasHeaderShape,
};

/** With regions a number needs no cue, so a heading such as "total" must be able to speak against it. */
export const REGIONAL_HEADINGS: Headings = {
  isWanted: (heading) => isCueHeading(heading) || namesOtherNumber(heading),
  words: [/[A-Za-z\x80-\uffff]/],
  mayHead: hasHeaderShape,
};

/** False if no wanted table can have begun in this text, so that what follows it is in none. */
export function mayOpenTable(before: string, { words }: Headings): boolean {
  const isOneLine = !before.includes("\n") && !before.includes("\r");
  if (isOneLine && !before.includes("(")) return false;
  const lines = before.includes("\r") ? before.replaceAll("\r", "\n") : before;
  for (let start = 0, end = lines.indexOf("\n"); end >= 0; end = lines.indexOf("\n", start)) {
    const line = lines.slice(start, end);
    if (line && hasHeaderShape(line) && words.some((word) => word.test(line))) return true;
    start = end + 1;
  }
  return needsReader(before);
}
