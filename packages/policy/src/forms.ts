import { distance } from "fastest-levenshtein";
import { childOf, isMapping } from "./data.js";

/** The keys that make a mapping stand for something that data cannot hold. */
export const FORMS = ["use", "ref", "regex"] as const;

/** Such a key counts only with text as its value, so a tool's argument that is called `ref` can still have a rule. */
export const formOf = (value: unknown): (typeof FORMS)[number] | undefined =>
  FORMS.find((key) => typeof childOf(value, key) === "string");

const letters = (word: string): string => [...word].sort().join("");

/** A key such as `usee` or `regexp` with text as its value, and the form that it was meant to be. */
export function misspeltForm(value: unknown): { key: string; form: string } | undefined {
  if (!isMapping(value) || formOf(value)) return undefined;
  for (const [key, child] of Object.entries(value)) {
    const written = key.toLowerCase();
    const form = FORMS.find((known) => distance(written, known) <= 1 || letters(written) === letters(known));
    if (form && typeof child === "string") return { key, form };
  }
  return undefined;
}
