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

/** Gives the replacement of each match, and adds their lengths to `lengths`. */
export function* replacementsOf(
  matches: readonly Match[],
  replacer: Replacer,
  lengths: number[],
): Steps<string[]> {
  const { replace = label, replaceAll } = replacer.options;
  const context = replacer.context as GuardContext<never>;
  const all = replaceAll && (yield* awaited(replaceAll(matches, context)));
  if (replaceAll && (!Array.isArray(all) || all.length !== matches.length)) throw invalid(NOT_STRINGS);
  const texts: string[] = [];
  for (let at = 0; at < matches.length; at++) {
    const match = matches[at] as Match;
    const text = all ? all[at] : replace(match.value, match, context);
    if (typeof text !== "string") throw invalid(NOT_STRINGS);
    texts.push(text);
    lengths.push(text.length);
    if (shouldYield()) yield;
  }
  return texts;
}
