import { allow, block, defineGuard, type GuardFactory } from "@baluster/core";
import { parseArguments, toolMatcher } from "@baluster/core/toolkit";
import * as z from "zod/mini";

/** The options of `__camel__`. */
export interface __Pascal__Options {
  /** The tools to check, as names or globs. Default: every tool. */
  readonly tools?: readonly string[];
}

/**
 * Blocks a tool call that gives no reason.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { __camel__ } from "__package__";
 *
 * const runner = createRunner({ guards: [__camel__()] });
 * ```
 */
export const __camel__: GuardFactory<__Pascal__Options> = /* @__PURE__ */ defineGuard({
  name: "__camel__",
  options: z.strictObject({ tools: z.optional(z.readonly(z.array(z.string()).check(z.minLength(1)))) }),
  create({ tools = ["*"] }) {
    const matchers = tools.map(toolMatcher);
    return {
      toolCall({ name, args }) {
        if (!matchers.some((matches) => matches(name))) return allow();
        const reason = parseArguments(args)?.reason;
        // Name the argument and never its value: this text goes into traces and logs.
        return typeof reason === "string" && reason.trim() ? allow() : block('argument "reason" is missing');
      },
    };
  },
});
