import type { Finding, Folded } from "@baluster/core";
import { type BuiltInDetector, matchesAt, type Site } from "./detector.js";
import { NOT_PLAIN, plainText } from "./plain-text.js";
import { TableReader } from "./table-reader.js";

/** What is known of a text's place. */
export interface Surroundings {
  /** The name of the field that holds it. */
  readonly key?: string | undefined;
  /** In a stream, what has read all that came before it. */
  readonly tables?: TableReader;
}

export type Finder = (text: string, surroundings: Surroundings) => Finding[];

const STARTS_CELL = /(?<=(?:^|[\n\t,;]) ?"?|\| {0,40})/y;

/** Reads tables only as far as it is asked, which for most texts is not at all. */
function headingFinder(source: string, plain: Folded | undefined, before?: TableReader): Site["headingAt"] {
  let tables: TableReader | undefined;
  let read = 0;
  return (start) => {
    if (!matchesAt(STARTS_CELL, plain?.text ?? source, start)) return undefined;
    const upTo = Math.max(read, plain ? plain.original(start, start).start : start);
    tables ??= before?.copy() ?? new TableReader();
    tables.read(source.slice(read, upTo));
    read = upTo;
    return tables.heading;
  };
}

/** One native scan jumps from anchor to anchor. At each, the first detector to read a value has it. */
export function scanner(detectors: readonly BuiltInDetector[], regions: readonly string[]): Finder {
  if (detectors.length === 0) return () => [];
  const anyAnchor = [...new Set(detectors.map(({ anchor }) => anchor.source))].join("|");
  const anchors = new RegExp(anyAnchor, "g");
  // One class up front lets the engine skip prose twice as fast as the alternatives would.
  const anyWork = new RegExp(`[\\d@:\\\\%\\x80-\\uffff](?<=(?=${anyAnchor}|${NOT_PLAIN.source})[^])`);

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

  return (text, { key, tables }) => {
    const first = text.search(anyWork);
    if (first < 0) return [];
    const plain = plainText(text);
    const headingAt = headingFinder(text, plain, tables);
    if (!plain) return scan(text, first, key, headingAt);
    return scan(plain.text, 0, key, headingAt).map(({ type, start, end }) => ({
      type,
      ...plain.original(start, end),
    }));
  };
}
