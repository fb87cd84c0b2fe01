import * as z from "zod/mini";
import { keyOf } from "./spelling.js";

export const term = z
  .string()
  .check(z.refine((text) => keyOf(text) !== "", "expected a term with a visible character"));

export const pattern = z.custom<RegExp>((value) => value instanceof RegExp, "expected a RegExp");

/** With no term or pattern, the guard would give the same verdict on every text. */
export const hasTermOrPattern = z.refine<{ terms?: object; patterns?: object }>(
  ({ terms = [], patterns = [] }) => Object.keys(terms).length + Object.keys(patterns).length > 0,
  'option "terms" or "patterns" must list something',
);

/** Whether a term also matches the same letters with other accents, or with none. */
export type Accents = "ignore" | "distinguish";

export const accents = z.optional(z.enum(["ignore", "distinguish"]));
