import type { Finding } from "@baluster/core";

/** A shorter value would match unrelated text, so it is found only beside its cue. Names as short as Li are the exception. */
const shortest = (type: string): number => (type === "PERSON" ? 2 : 4);
const HEAD = 2;
const WITHIN_WORD = /(?<=[A-Za-z\d])[A-Za-z\d]/y;

function isEdge(text: string, at: number): boolean {
  WITHIN_WORD.lastIndex = at;
  return !WITHIN_WORD.test(text);
}

/** Finds values, given with their types, exactly as they are written. The cost does not grow with their number. */
export function knownValueFinder(types: ReadonlyMap<string, string>): (text: string) => Finding[] {
  const lengthsByStart = new Map<string, Set<number>>();
  for (const [value, type] of types) {
    if (value.length < shortest(type)) continue;
    const start = value.slice(0, HEAD);
    lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set<number>()).add(value.length));
  }
  const firstUnits = new Set(Array.from(lengthsByStart.keys(), (start) => start.charCodeAt(0)));

  return (text) => {
    const findings: Finding[] = [];
    for (let start = 0; start < text.length; start++) {
      if (!firstUnits.has(text.charCodeAt(start)) || !isEdge(text, start)) continue;
      for (const length of lengthsByStart.get(text.slice(start, start + HEAD)) ?? []) {
        const end = start + length;
        const type = end <= text.length && types.get(text.slice(start, end));
        if (type && isEdge(text, end)) findings.push({ type, start, end });
      }
    }
    return findings;
  };
}
