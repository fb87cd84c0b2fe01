import { block, type CommonOptions, defineGuard, type Guard, type GuardContext } from "@baluster/core";
import { mapTextInSteps, pace, type Steps } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { accents, hasTermOrPattern, pattern, term } from "./options.js";
import { matchesOf } from "./patterns.js";
import { TermIndex } from "./term-index.js";

/** The options of `requiredText`. Give at least one term or pattern. */
export interface RequiredTextOptions {
  /** Words and phrases that the reply needs, matched as `blockedText` matches them. */
  readonly terms?: readonly string[];
  /** With "distinguish", a term matches only words with the same accents: "año" is not "ano". Default: "ignore". */
  readonly accents?: "ignore" | "distinguish";
  /** RegExps that the reply must match, tried on the text as it is written. */
  readonly patterns?: readonly RegExp[];
  /** Whether the reply needs every term and pattern, or one of them. Default: "all". */
  readonly match?: "all" | "any";
}

const options = z
  .strictObject({
    terms: z.optional(z.readonly(z.array(term))),
    accents,
    patterns: z.optional(z.readonly(z.array(pattern))),
    match: z.optional(z.enum(["all", "any"])),
  })
  .check(hasTermOrPattern);

/**
 * Blocks a final reply that lacks listed terms or patterns, such as a citation.
 *
 * @example
 * ```ts
 * import { requiredText } from "@baluster/blocked-text";
 * import { createRunner } from "@baluster/core";
 *
 * createRunner({ guards: [requiredText({ patterns: [/\[\d+\]/] })] });
 * ```
 */
export const requiredText: (options: RequiredTextOptions & CommonOptions) => Guard =
  /* @__PURE__ */ defineGuard({
    name: "requiredText",
    options,
    create({ terms = [], accents, patterns = [], match = "all" }) {
      const index = new TermIndex(terms, accents);
      const names = [...terms.map((_, at) => `terms[${at}]`), ...patterns.map((_, at) => `patterns[${at}]`)];

      function* check(reply: unknown, context: GuardContext) {
        const found = new Set<number>();
        function* search(text: string): Steps<string> {
          if (terms.length > 0) yield* index.search(text, ({ term }) => found.add(term));
          for (const [at, pattern] of patterns.entries()) {
            if (!matchesOf(pattern, text).next().done) found.add(terms.length + at);
          }
          return text;
        }
        // Keys are left out: a field named "source" cites nothing.
        yield* typeof reply === "string"
          ? search(reply)
          : mapTextInSteps(reply, (text, { kind }) => (kind === "key" ? text : search(text)), context);
        const missing = names.filter((_, at) => !found.has(at));
        if (match === "all" ? missing.length === 0 : found.size > 0) return undefined;
        return block(`required text is missing (${missing.length} of ${names.length})`, {
          meta: { missing },
        });
      }

      return {
        finalOnly: true,
        direct: true,
        output: (reply, context) => pace(check(reply, context), context),
      };
    },
  });
