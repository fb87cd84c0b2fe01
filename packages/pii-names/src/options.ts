import type { Exception } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { LEAST_PROBABILITY } from "./tagger/tagger.js";

/** The options of `names` and `addresses`. */
export interface TaggerOptions {
  /** The confidence that a finding needs, from 0.05 to 1. A lower one finds more, rightly and wrongly. Default: 0.5. */
  readonly threshold?: number;
  /**
   * Values to let through, such as your own staff, products and offices. A string matches whatever its case,
   * accents and punctuation. A RegExp or a function gets the value as it is written.
   */
  readonly except?: Exception | readonly Exception[];
}

const DEFAULT_THRESHOLD = 0.5;

const exception = z.union([
  z.string(),
  z.instanceof(RegExp),
  z.custom((value) => typeof value === "function"),
]);
const schema = z.strictObject({
  threshold: z.optional(z.number().check(z.gte(LEAST_PROBABILITY), z.lte(1))),
  except: z.optional(z.union([exception, z.array(exception)])),
});
const EXPECTED = {
  threshold: `a number from ${LEAST_PROBABILITY} to 1`,
  except: "strings, RegExps or functions",
};

export function readOptions(
  owner: string,
  options: TaggerOptions,
): { threshold: number; except: Exception[] } {
  const issue = schema.safeParse(options).error?.issues[0];
  if (!issue)
    return { threshold: options.threshold ?? DEFAULT_THRESHOLD, except: [options.except ?? []].flat() };
  const misuse = (problem: string) => new TypeError(`[baluster] ${owner}: ${problem}`);
  if (issue.code === "unrecognized_keys") throw misuse(`option "${issue.keys[0]}": unknown`);
  const option = issue.path[0] as keyof typeof EXPECTED | undefined;
  throw misuse(option ? `option "${option}": expected ${EXPECTED[option]}` : "options must be an object");
}
