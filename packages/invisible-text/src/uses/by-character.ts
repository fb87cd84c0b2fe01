// One pattern for all the uses takes some 50 ms to compile, so each character gets only its own.
import { USES } from "./index.js";
import type { Use } from "./use.js";

// The characters are tested first, since looking around costs more.
const patternOf = ({ keep, before = "", after = "" }: Use): string =>
  `(?=${keep})(?<=${before})(?:${keep})(?=${after})`;

const STARTS = USES.map((use) => ({ use, first: new RegExp(use.first ?? use.keep, "u") }));

const byCharacter = new Map<string, RegExp>();
/** Hundreds of characters share a pattern. */
const bySource = new Map<string, RegExp>();

/** A sticky pattern for the uses that start with an invisible character. It matches what stays. */
export function usesOf(character: string): RegExp {
  let pattern = byCharacter.get(character);
  if (!pattern) {
    const uses = STARTS.filter(({ first }) => first.test(character));
    const source = uses.map(({ use }) => patternOf(use)).join("|") || "(?!)";
    pattern = bySource.get(source) ?? new RegExp(source, "uy");
    bySource.set(source, pattern);
    byCharacter.set(character, pattern);
  }
  return pattern;
}
