import { allow, block, defineGuard, type GuardFactory, messageText } from "@baluster/core";
import * as z from "zod/mini";

/** The options of `__camel__`. */
export interface __Pascal__Options {
  /** The most lines that a text may have. Default: 20. */
  readonly maxLines?: number;
}

/**
 * Blocks a message or a reply that has too many lines.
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
  options: z.strictObject({ maxLines: z.optional(z.int().check(z.positive("expected a positive number"))) }),
  create({ maxLines = 20 }) {
    function check(texts: readonly string[]) {
      const tooLong = texts.some((text) => text.trimEnd().split("\n").length > maxLines);
      // Name the limit and never the text: the reason goes into traces and logs.
      return tooLong ? block(`more than ${maxLines} lines`) : allow();
    }
    return {
      // The last turn only, so that an old message does not lock the chat.
      scope: "turn",
      input: (messages) => check(messages.map(messageText)),
      output: (reply) => (typeof reply === "string" ? check([reply]) : allow()),
    };
  },
});
