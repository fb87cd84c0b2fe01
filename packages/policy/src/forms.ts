import { childOf } from "./data.js";

/** The keys that make a mapping stand for something that data cannot hold. */
export const FORMS = ["use", "ref", "regex"] as const;

/** Such a key counts only with text as its value, so a tool's argument that is called `ref` can still have a rule. */
export const formOf = (value: unknown): (typeof FORMS)[number] | undefined =>
  FORMS.find((key) => typeof childOf(value, key) === "string");
