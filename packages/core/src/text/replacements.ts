import type { GuardContext } from "../contract/context.js";
import { invalid } from "../contract/error.js";
import { awaited, type Steps, shouldYield } from "./pace.js";
import type { Match, TextGuardOptions } from "./text-options.js";

/** A guard's options for replacing, with the context of the check that they are called in. */
export interface Replacer {
  readonly options: Pick<TextGuardOptions<never>, "replace" | "replaceAll">;
  readonly context: GuardContext;
}

const label = (_: string, { type }: Match): string => `[${type}]`;

const NOT_STRINGS = "each replacement must be a string";

function checked(replacement: unknown): string {
  if (typeof replacement !== "string") throw invalid(NOT_STRINGS);
  return replacement;
}

/** The replacement of one match, for a guard without `replaceAll`. */
export const replacementOf = (match: Match, { options: { replace = label }, context }: Replacer): string =>
  checked(replace(match.value, match, context as GuardContext<never>));

/** Gives the replacement of each match, and adds their lengths to `lengths`. */
export function* replacementsOf(
  matches: readonly Match[],
  replacer: Replacer,
  lengths: number[],
): Steps<string[]> {
  const { replaceAll } = replacer.options;
  const all = replaceAll && (yield* awaited(replaceAll(matches, replacer.context as GuardContext<never>)));
  if (replaceAll && (!Array.isArray(all) || all.length !== matches.length)) throw invalid(NOT_STRINGS);
  const texts: string[] = [];
  for (let at = 0; at < matches.length; at++) {
    const text = all ? checked(all[at]) : replacementOf(matches[at] as Match, replacer);
    texts.push(text);
    lengths.push(text.length);
    if (shouldYield()) yield;
  }
  return texts;
}
