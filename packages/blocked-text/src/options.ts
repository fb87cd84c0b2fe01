import * as z from "zod/mini";
import { keyOf } from "./spelling.js";

export const term = z
  .string()
  .check(z.refine((text) => keyOf(text) !== "", "expected a term with a visible character"));

export const pattern = z.custom<RegExp>((value) => value instanceof RegExp, "expected a RegExp");

/** A guard with nothing to look for could only ever give one verdict. */
export const hasTermOrPattern = z.refine<{ terms?: object; patterns?: object }>(
  ({ terms = [], patterns = [] }) => Object.keys(terms).length + Object.keys(patterns).length > 0,
  'option "terms" or "patterns" must list something',
);
