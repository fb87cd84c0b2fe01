import type { Finding } from "@baluster/core";
import type { PartStream } from "./part.js";
import type { Reach } from "./reach.js";

const isLowSurrogate = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/**
 * Runs a RegExp over a stream. Each search resumes where the last one left off, so it finds what one search of
 * the whole text would.
 *
 * @param findingsOf Gives the findings for one match, with offsets into the given text.
 */
export function patternStream(
  pattern: RegExp,
  { ahead, behind, stops }: Reach,
  findingsOf: (text: string, start: number, end: number) => Finding[],
): PartStream {
  const search = new RegExp(pattern.source, `${pattern.flags.replace(/[gy]/g, "")}g`);
  const isBounded = ahead + behind < Infinity;
  // Otherwise a search resumes just after a stop, which no lookbehind can pass.
  const kept = isBounded ? behind + 1 : 1;
  let text = "";
  /** Where `text` starts in the stream. */
  let offset = 0;
  /** Where in `text` the next search starts. */
  let next = 0;

  return (chunk, last) => {
    const afterStop = Math.max(-1, ...stops.map((stop) => chunk.lastIndexOf(stop))) + 1;
    const before = text.length;
    text += chunk;
    // No later text can change an attempt that starts before this.
    let decided = last
      ? text.length
      : Math.max(afterStop && before + afterStop, isBounded ? text.length - ahead : 0);
    if (decided <= next) return { findings: [], settled: offset + next };
    if (isLowSurrogate(text, decided) && (text.codePointAt(decided - 1) ?? 0) > 0xffff) decided--;

    const findings: Finding[] = [];
    search.lastIndex = next;
    for (const { 0: match, index } of text.matchAll(search)) {
      if (index >= decided) break;
      next = index + match.length;
      if (!match) continue;
      for (const { type, start, end } of findingsOf(text, index, next)) {
        findings.push({ type, start: offset + start, end: offset + end });
      }
    }
    next = Math.max(next, decided);
    const dropped = Math.max(0, next - kept);
    [text, offset, next] = [text.slice(dropped), offset + dropped, next - dropped];
    return { findings, settled: offset + next };
  };
}
