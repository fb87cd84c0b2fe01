import * as z from "zod/mini";
import { type LengthUnit, UNITS } from "./units/index.js";

/** The options of `lengthLimit`. Give at least one limit. */
export interface LengthLimitOptions {
  /** The limit on the last run of user messages or, with `scope: "all"`, on the whole history. */
  readonly input?: number;
  /** The limit on a reply. */
  readonly output?: number;
  /** The limit on each tool result. */
  readonly toolResult?: number;
  /** What the limits count. Default: "codePoints". */
  readonly unit?: LengthUnit;
  /** In place of `unit`: a text's length by your own measure, such as a tokenizer. Synchronous. */
  readonly count?: (text: string) => number;
  /** Whether text past a limit is blocked, or cut to fit. Default: "block". */
  readonly action?: "block" | "truncate";
}

const NOT_A_LIMIT = "expected a whole number, 0 or more";
const limit = z.optional(z.int(NOT_A_LIMIT).check(z.gte(0, NOT_A_LIMIT)));

export const options = z
  .strictObject({
    input: limit,
    output: limit,
    toolResult: limit,
    unit: z.optional(z.enum(Object.keys(UNITS) as LengthUnit[])),
    count: z.optional(
      z.custom<(text: string) => number>((value) => typeof value === "function", "expected a function"),
    ),
    action: z.optional(z.enum(["block", "truncate"])),
  })
  .check(
    z.refine(
      ({ input, output, toolResult }) => (input ?? output ?? toolResult) !== undefined,
      'option "input", "output" or "toolResult" must give a limit',
    ),
    z.refine(({ unit, count }) => !(unit && count), 'give option "unit" or "count", not both'),
  );
