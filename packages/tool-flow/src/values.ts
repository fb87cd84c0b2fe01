import { mapText } from "@baluster/core/toolkit";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Every string, number and key of a value, those inside JSON text too. */
export function allTexts(value: unknown): string[] {
  const texts: string[] = [];
  mapText(value, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** The strings and numbers of plain data. A string is one value, even if it holds JSON. */
export function wholeValues(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "bigint") return [`${value}`];
  // A larger number has been rounded, and may be someone else's.
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? [`${value}`] : [];
  if (Array.isArray(value)) return value.flatMap(wholeValues);
  return isFields(value) && !ArrayBuffer.isView(value) ? Object.values(value).flatMap(wholeValues) : [];
}
