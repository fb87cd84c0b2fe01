import type { Exception } from "@baluster/core/toolkit";
import * as v from "valibot";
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

const exception = v.union([v.string(), v.instance(RegExp), v.function()]);
/** Checks the options of `names` and `addresses`. */
export const optionsSchema = v.strictObject({
  threshold: v.optional(v.pipe(v.number(), v.minValue(LEAST_PROBABILITY), v.maxValue(1))),
  except: v.optional(v.union([exception, v.array(exception)])),
});
const EXPECTED = {
  threshold: `a number from ${LEAST_PROBABILITY} to 1`,
  except: "strings, RegExps or functions",
};

export function readOptions(
  owner: string,
  options: TaggerOptions,
): { threshold: number; except: Exception[] } {
  const misuse = (problem: string) => new TypeError(`[baluster] ${owner}: ${problem}`);
  if (Object.prototype.toString.call(options) !== "[object Object]")
    throw misuse("options must be an object");
  const issue = v.safeParse(optionsSchema, options).issues?.[0];
  if (!issue)
    return { threshold: options.threshold ?? DEFAULT_THRESHOLD, except: [options.except ?? []].flat() };
  const option = issue.path?.[0]?.key as keyof typeof EXPECTED;
  throw misuse(
    `option "${option}": ${issue.type === "strict_object" ? "unknown" : `expected ${EXPECTED[option]}`}`,
  );
}
