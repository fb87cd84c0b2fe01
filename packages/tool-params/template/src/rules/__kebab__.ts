import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";

/** The options of `__camel__`. */
export interface __Pascal__Options {
  /** The most items that the list may have. */
  readonly max: number;
}

/**
 * A rule that allows a list of at most `max` items. Put your own check in its place.
 *
 * @example
 * ```ts
 * import { __camel__, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { invite: { guests: __camel__({ max: 10 }) } } });
 * ```
 */
export const __camel__: RuleFactory<__Pascal__Options> = /* @__PURE__ */ defineRule({
  name: "__camel__",
  options: z.strictObject({ max: z.int().check(z.minimum(0, "expected 0 or more")) }),
  create({ max }) {
    const expected = `must be a list of at most ${max} items`;
    return (value) => (Array.isArray(value) && value.length <= max ? undefined : expected);
  },
});
