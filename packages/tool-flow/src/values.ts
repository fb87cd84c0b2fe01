import type { GuardContext } from "@baluster/core";
import { mapTextInSteps, type Steps, shouldYield } from "@baluster/core/toolkit";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Holds the runner's limits on JSON text. */
export type Limited = Pick<GuardContext, "limits">;

/** Has `read` go through every string, number and key of a value, those inside JSON text too. */
export function* readTexts(
  value: unknown,
  limited: Limited,
  read: (text: string) => Steps<void>,
): Steps<void> {
  function* unchanged(text: string): Steps<string> {
    yield* read(text);
    return text;
  }
  yield* mapTextInSteps(value, unchanged, limited);
}

/** Adds those same texts to a list. */
export function* allTexts(value: unknown, limited: Limited, texts: string[] = []): Steps<string[]> {
  function add(text: string): string {
    texts.push(text);
    return text;
  }
  yield* mapTextInSteps(value, add, limited);
  return texts;
}

/** Adds the strings and numbers of plain data to a list. A string is one value, even if it holds JSON. */
export function* wholeValues(value: unknown, values: string[] = []): Steps<string[]> {
  // A larger number has been rounded, and may be someone else's.
  const isExact = typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (isExact || typeof value === "string" || typeof value === "bigint") values.push(`${value}`);
  else if (typeof value === "object" && value && !ArrayBuffer.isView(value)) {
    for (const item of Array.isArray(value) ? value : Object.values(value)) yield* wholeValues(item, values);
  }
  if (shouldYield()) yield;
  return values;
}

/** `texts.filter(keep)`, in steps. `keep` may hash its text a few times. */
export function* filtered(texts: Iterable<string>, keep: (text: string) => boolean): Steps<string[]> {
  const kept: string[] = [];
  for (const text of texts) {
    if (keep(text)) kept.push(text);
    if (shouldYield(256 + 4 * text.length)) yield;
  }
  return kept;
}
