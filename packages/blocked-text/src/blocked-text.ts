import { type CommonOptions, defineGuard, type Guard, textGuard } from "@baluster/core";
import type { Exception } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { blockedTextFinder } from "./finder.js";
import { accents, hasTermOrPattern, pattern, term } from "./options.js";

/** The options of `blockedText`. Give at least one term or pattern. */
export interface BlockedTextOptions {
  /** Words and phrases, matched whole, whatever their case, accents or disguise. */
  readonly terms?: readonly string[];
  /** With "distinguish", a term matches only words with the same accents: "año" is not "ano". Default: "ignore". */
  readonly accents?: "ignore" | "distinguish";
  /** RegExps to look for. As an object, its keys name the findings' types. A stream that has patterns waits for its end. */
  readonly patterns?: readonly RegExp[] | Readonly<Record<string, RegExp>>;
  /** Whether a match blocks the text, or is replaced. Default: "block". */
  readonly action?: "block" | "redact";
  /** Phrases and RegExps inside which a match passes, or functions that are given the match. */
  readonly except?: Exception | readonly Exception[];
  /** What takes a match's place. Default: its type in brackets. */
  readonly replacement?: string | ((value: string, type: string) => string);
}

const callback = <F>() => z.custom<F>((value) => typeof value === "function");
const exception = z.union([term, pattern, callback<Extract<Exception, CallableFunction>>()]);

const options = z
  .strictObject({
    terms: z.optional(z.readonly(z.array(term))),
    accents,
    patterns: z.optional(
      z.union([z.readonly(z.array(pattern)), z.record(z.string(), pattern)], "expected a list of RegExps"),
    ),
    action: z.optional(z.enum(["block", "redact"])),
    except: z.optional(
      z.union([exception, z.readonly(z.array(exception))], "expected phrases, RegExps or functions"),
    ),
    replacement: z.optional(
      z.union(
        [z.string(), callback<(value: string, type: string) => string>()],
        "expected a string or a function",
      ),
    ),
  })
  .check(hasTermOrPattern);

/**
 * Blocks or redacts listed terms and patterns.
 *
 * @example
 * ```ts
 * import { blockedText } from "@baluster/blocked-text";
 * import { createRunner } from "@baluster/core";
 *
 * createRunner({ guards: [blockedText({ terms: ["Project Amber"], patterns: { TICKET: /\bTKT-\d+/ } })] });
 * ```
 */
export const blockedText: (options: BlockedTextOptions & CommonOptions) => Guard =
  /* @__PURE__ */ defineGuard({
    name: "blockedText",
    options,
    create({ terms = [], accents, patterns = [], action = "block", except = [], replacement }) {
      const typed = Object.entries(patterns).map(
        ([type, pattern]) => [Array.isArray(patterns) ? "BLOCKED_PATTERN" : type, pattern] as const,
      );
      return textGuard({
        name: "blockedText",
        stages: ["input", "output"],
        action,
        replace: (value, { type }) =>
          typeof replacement === "function" ? replacement(value, type) : (replacement ?? `[${type}]`),
        ...blockedTextFinder(terms, typed, [except].flat(), accents),
      });
    },
  });
