import { block, type CommonOptions, defineGuard, type Guard } from "@baluster/core";
import { mapText, patternFinder } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { hasTermOrPattern, pattern, term } from "./options.js";
import { TermIndex } from "./term-index.js";

export interface RequiredTextOptions {
  /** Matched as `blockedText` matches them. */
  readonly terms?: readonly string[];
  readonly patterns?: readonly RegExp[];
  /** Whether the reply needs every term and pattern, or one of them. Default: "all". */
  readonly match?: "all" | "any";
}

const options = z
  .strictObject({
    terms: z.optional(z.readonly(z.array(term))),
    patterns: z.optional(z.readonly(z.array(pattern))),
    match: z.optional(z.enum(["all", "any"])),
  })
  .check(hasTermOrPattern);

/** Keys are left out: a field named "source" cites nothing. */
function textsOf(reply: unknown): string[] {
  if (typeof reply === "string") return [reply];
  const texts: string[] = [];
  mapText(reply, (text, { kind }) => {
    if (kind !== "key") texts.push(text);
    return text;
  });
  return texts;
}

/** Blocks a final reply that lacks listed terms or patterns, such as a citation. */
export const requiredText: (options: RequiredTextOptions & CommonOptions) => Guard =
  /* @__PURE__ */ defineGuard({
    name: "requiredText",
    options,
    create({ terms = [], patterns = [], match = "all" }) {
      const index = new TermIndex(terms);
      const finders = patterns.map((pattern) => patternFinder(pattern, ""));
      const required = terms.length + patterns.length;
      return {
        finalOnly: true,
        direct: true,
        output(reply) {
          const texts = textsOf(reply);
          const found = new Set(texts.flatMap((text) => index.find(text).map(({ term }) => term)));
          const missing = [
            ...terms.flatMap((_, at) => (found.has(at) ? [] : `terms[${at}]`)),
            ...finders.flatMap((find, at) => (texts.some((text) => find(text)[0]) ? [] : `patterns[${at}]`)),
          ];
          if (match === "all" ? missing.length === 0 : missing.length < required) return undefined;
          return block(`required text is missing (${missing.length} of ${required})`, { meta: { missing } });
        },
      };
    },
  });
