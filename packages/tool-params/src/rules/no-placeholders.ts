import { defineRule, type RuleFactory } from "@baluster/core";
import { mapTextInSteps, pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { labelTypes } from "./label-types.js";

/** Changes which types count as placeholders. */
export interface NoPlaceholdersOptions {
  /** The types of your own patterns, fields and detectors, such as `STAFF_ID`, beside the built-in ones. */
  readonly types?: readonly string[];
  /** Built-in types to let through, such as `PERSON` where your code has `row[PERSON]`. */
  readonly except?: readonly string[];
}

// A model may escape the brackets for the file that it writes: Markdown, a URL, HTML or East Asian text.
const BRACKETED =
  /(?:\[|%5B|&#91;|&#x5B;|&lsqb;|&lbrack;|[［【])([^[\]%&［］【】]{1,100})(?:\]|%5D|&#93;|&#x5D;|&rsqb;|&rbrack;|[］】])/gi;
// A long text is read in pieces, which overlap by more than the longest match.
const [PIECE, OVERLAP] = [8192, 128];
const TOKEN_NUMBER = /_[1-9]\d*$/;

const typeList = z.optional(
  z.readonly(z.array(z.string().check(z.regex(/^[^[\]%&\\]{1,64}$/, "expected a type, such as STAFF_ID")))),
);
const options = z.strictObject({ types: typeList, except: typeList });

/** A label keeps a type's name as it is. A token has `_` for anything but letters, digits and `-`. */
const spellings = (type: string): string[] => [type, type.replace(/[^\w-]/g, "_")];

/**
 * A rule that allows a value with no label or token of a guard, such as `[PASSWORD]` or `[EMAIL_ADDRESS_1]`, at any depth. It
 * keeps an agent from writing redacted text over the real thing.
 *
 * @example
 * ```ts
 * import { noPlaceholders, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { write_file: { content: noPlaceholders() } } });
 * ```
 */
export const noPlaceholders: RuleFactory<NoPlaceholdersOptions> = /* @__PURE__ */ defineRule({
  name: "noPlaceholders",
  options,
  create({ types = [], except = [] }) {
    const refused = new Set([...labelTypes(), ...types.flatMap(spellings)]);
    for (const type of except) refused.delete(type);

    function placeholderIn(text: string): string | undefined {
      for (const [, inside = ""] of text.matchAll(BRACKETED)) {
        const label = inside.replaceAll("\\", "");
        const type = [label, label.replace(TOKEN_NUMBER, "")].find((each) => refused.has(each));
        if (type) return type;
      }
      return undefined;
    }

    function* check(value: unknown): Steps<string | undefined> {
      if (value === undefined) return "must be given";
      let type: string | undefined;
      try {
        yield* mapTextInSteps(value, function* (text) {
          for (let start = 0; start < text.length && !type; start += PIECE) {
            const piece = text.slice(start, start + PIECE + OVERLAP);
            type = placeholderIn(piece);
            if (shouldYield(piece.length)) yield;
          }
          return text;
        });
      } catch {
        // The model can cause this with deep nesting, so `failOpen` must not forgive it.
        return "must be plain data that can be checked";
      }
      return (
        type &&
        `must not hold a placeholder (${type}): it stands for a value that was hidden from you, and would be ` +
          "written in its place. Edit only the text around it, or ask the user to make the change"
      );
    }

    return (value) => pace(check(value), {});
  },
});
