import { defineGuard, type Finding, type GuardFactory, textGuard } from "@baluster/core";
import * as z from "zod/mini";

/** The options of `__camel__`. */
export interface __Pascal__Options {
  /** What happens to a text with a match. Default: "redact". */
  readonly action?: "redact" | "block";
}

// Keep every repetition bounded or unambiguous, so that no text makes the pattern slow.
const PATTERN = /\bREF-\d{6}\b/g;
const LONGEST_MATCH = "REF-123456".length;

const find = (text: string): Finding[] =>
  Array.from(text.matchAll(PATTERN), ({ 0: value, index }) => ({
    type: "__UPPER__",
    start: index,
    end: index + value.length,
  }));

/**
 * Redacts or blocks references such as REF-123456.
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
  options: z.strictObject({ action: z.optional(z.enum(["redact", "block"])) }),
  create: ({ action }) =>
    textGuard({
      name: "__camel__",
      stages: ["input", "output", "toolResult"],
      action,
      find,
      // A stream holds back the end, where a match may be starting. `\b` looks one character back.
      stream: { settled: (text) => Math.max(0, text.length - LONGEST_MATCH), lookbehind: 1 },
    }),
});
