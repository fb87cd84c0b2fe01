import type { Finding, Folded } from "@baluster/core";
import { type NamedValue, plainText } from "@baluster/core/toolkit";
import { type BuiltInDetector, matchesAt, type Site } from "./detector.js";

/** What is known of a text's place. It is asked only where there may be a value. */
export interface Surroundings {
  /** The name of the field or column that holds the text. */
  key(): string | undefined;
  /** The cell of a table that an offset is in, with its start in the same text. Offsets do not go far back. */
  cellAt(offset: number): Pick<NamedValue, "start" | "fields"> | undefined;
}

export type Scanner = (text: string, surroundings: Surroundings) => Finding[];

/** One of several values in a cell. */
const STARTS_ITEM = /(?<=[\n,;] ?)/y;
/** What could be an escape or a look-alike of an anchor. */
const DISGUISED = "[\\x80-\\uffff]|\\\\[nrtu/_.+()@-]|%[2-4C-Ec-e][\\dA-Fa-f]|&#?\\w{1,8};";

function headingFinder(
  source: string,
  plain: Folded | undefined,
  { cellAt }: Surroundings,
): Site["headingAt"] {
  return (start) => {
    const offset = plain ? plain.original(start, start).start : start;
    const cell = cellAt(offset);
    if (!cell) return undefined;
    const lead = cell.start >= 0 && offset - cell.start <= 8 ? source.slice(cell.start, offset) : "x";
    const opens = !/[\p{L}\d]/u.test(lead) || matchesAt(STARTS_ITEM, plain?.text ?? source, start);
    return opens ? cell.fields.at(-1) : undefined;
  };
}

/** One native scan jumps from anchor to anchor. At each, the first detector to read a value has it. */
export function scanner(detectors: readonly BuiltInDetector[], regions: Site["regions"]): Scanner {
  if (detectors.length === 0) return () => [];
  const anyAnchor = [...new Set(detectors.map(({ anchor }) => anchor.source))].join("|");
  const anchors = new RegExp(anyAnchor, "g");
  // One class up front lets the engine skip prose twice as fast as the alternatives would.
  const anyWork = new RegExp(`[\\d@:\\\\%&\\x80-\\uffff](?<=(?=${anyAnchor}|${DISGUISED})[^])`);

  function scan(text: string, from: number, key: Site["key"], headingAt: Site["headingAt"]): Finding[] {
    const findings: Finding[] = [];
    let lastEnd = -Infinity;
    for (anchors.lastIndex = from; anchors.test(text); ) {
      const site = { text, at: anchors.lastIndex - 1, lastEnd, key, headingAt, regions };
      let anchor: RegExp | undefined;
      let anchored = false;
      for (const detector of detectors) {
        if (detector.anchor !== anchor) {
          anchor = detector.anchor;
          anchored = matchesAt(anchor, text, site.at);
        }
        const span = anchored && detector.read(site);
        if (!span) continue;
        findings.push({ type: detector.type, start: span[0], end: span[1] });
        anchors.lastIndex = lastEnd = span[1];
        break;
      }
    }
    return findings;
  }

  return (text, surroundings) => {
    const first = text.search(anyWork);
    if (first < 0) return [];
    const plain = plainText(text);
    const key = surroundings.key();
    const headingAt = headingFinder(text, plain, surroundings);
    if (!plain) return scan(text, first, key, headingAt);
    return scan(plain.text, 0, key, headingAt).map(({ type, start, end }) => ({
      type,
      ...plain.original(start, end),
    }));
  };
}
