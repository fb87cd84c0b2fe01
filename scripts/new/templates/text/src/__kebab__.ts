import { defineGuard, type Finding, type GuardFactory, textGuard } from "@baluster/core";
import * as z from "zod/mini";

export interface __Pascal__Options {
  /** Default: "redact". */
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

/** Redacts or blocks references such as REF-123456. */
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
