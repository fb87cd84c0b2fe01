import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";

export interface __Pascal__Options {
  /** Inclusive. */
  readonly max: number;
}

/** A list of at most `max` items. Put your own check in its place. */
export const __camel__: RuleFactory<__Pascal__Options> = /* @__PURE__ */ defineRule({
  name: "__camel__",
  options: z.strictObject({ max: z.int().check(z.minimum(0, "expected 0 or more")) }),
  create({ max }) {
    const expected = `must be a list of at most ${max} items`;
    return (value) => (Array.isArray(value) && value.length <= max ? undefined : expected);
  },
});
