import type { Finding } from "@baluster/core";
import { type BuiltInDetector, matchesAt } from "./detector.js";
import { NOT_PLAIN, plainText } from "./plain-text.js";

export type Finder = (text: string, key?: string) => Finding[];

/** One native scan jumps from anchor to anchor. At each, the first detector to read a value has it. */
export function scanner(detectors: readonly BuiltInDetector[], regions: readonly string[]): Finder {
  if (detectors.length === 0) return () => [];
  const anyAnchor = [...new Set(detectors.map(({ anchor }) => anchor.source))].join("|");
  const anchors = new RegExp(anyAnchor, "g");
  const anyWork = new RegExp(`${anyAnchor}|${NOT_PLAIN.source}`);

  function scan(text: string, key: string | undefined): Finding[] {
    const findings: Finding[] = [];
    let lastEnd = -Infinity;
    for (anchors.lastIndex = 0; anchors.test(text); ) {
      const site = { text, at: anchors.lastIndex - 1, lastEnd, key, regions };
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

  return (text, key) => {
    if (!anyWork.test(text)) return [];
    const plain = plainText(text);
    if (!plain) return scan(text, key);
    return scan(plain.text, key).map(({ type, start, end }) => ({ type, ...plain.original(start, end) }));
  };
}
