import type { Guard, GuardBody, GuardContext, Match, Message } from "@baluster/core";
import { mapMessageText, mapText, type TextMapper } from "@baluster/core/toolkit";
import { misuse, type PiiOptions } from "../options.js";
import type { Search } from "../search.js";
import { type Rewriting, searchGuard } from "../search-guard.js";
import { knownValueFinder } from "./known-values.js";
import { argumentRevealer } from "./reveal-arguments.js";
import { outputRevealer } from "./reveal-output.js";
import { tokensIn, tokenType } from "./syntax.js";
import { Vault } from "./vault.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Some providers send a tool's result as a part of a user message. */
function isToolPart(
  messages: readonly Message[] | undefined,
  [index, field, at]: NonNullable<Match["path"]>,
) {
  const parts = (messages?.[index as number] as Record<string, unknown> | undefined)?.[field as string];
  const part = Array.isArray(parts) ? parts[at as number] : undefined;
  return [part?.type, ...Object.keys(Object(part) === part ? part : {})].some((name) =>
    /tool|function/i.test(name),
  );
}

const isTypedByUser = ({ role = "user", path = [] }: Match, { stage, messages }: GuardContext): boolean =>
  stage === "input" && role === "user" && !isToolPart(messages, path);

/** A text guard that replaces values with tokens, and reveals them where it is told to. */
export function tokenGuard(search: Search, options: PiiOptions, shadow: boolean): GuardBody {
  const { reveal: { tools, output } = {}, tokenTtlMs = DAY_MS } = options;
  const { knows } = search;
  if (options.action === "block") throw misuse("replacement", '"token" needs action: "redact"');
  const vault = new Vault(tokenTtlMs);
  // A preview saves its tokens, or it could not reveal them, nor show the arguments that will run.
  const saves = ({ dryRun, stage }: GuardContext) => !dryRun || (stage === "toolCall" && !shadow);

  const rewriting: Rewriting = {
    replaceAll: (matches, context) =>
      vault.issue(
        context,
        matches.map((match) => ({
          type: tokenType(match.type),
          value: match.value,
          own: isTypedByUser(match, context),
        })),
        saves(context),
      ),
  };
  const guard = searchGuard(search, rewriting);

  /**
   * The guard for a value on its way to the model. A number that was found by its cue comes back without one
   * once it is revealed, so this also finds what has been revealed, and what is found elsewhere in the value.
   * Undefined if there is nothing to find.
   */
  async function guardFor(
    walk: (read: TextMapper) => unknown,
    context: GuardContext,
  ): Promise<Guard | undefined> {
    const types = new Map((await vault.revealed(context)).map(({ value, type }) => [value, type]));
    const tokens = tokensIn((read) =>
      walk((text, place) => {
        for (const { type, start, end } of search.find(text, place)) types.set(text.slice(start, end), type);
        return read(text);
      }),
    ).filter(({ type }) => knows(type));
    // Before any new token is given out, so that none takes the number of one that is there already.
    if (tokens.length > 0 && !context.dryRun) await vault.notice(context, tokens);
    if (types.size === 0) return undefined;
    const findKnown = knownValueFinder(types);
    return searchGuard(
      { ...search, find: (text, place) => [...search.find(text, place), ...findKnown(text)] },
      rewriting,
    );
  }

  return {
    ...guard,
    async input(messages, context) {
      const found = await guardFor((read) => messages.map((each) => mapMessageText(each, read)), context);
      return found?.input?.(messages, { ...context, messages });
    },
    async toolResult(whole, context) {
      const found = await guardFor((read) => mapText(whole.result, read), context);
      return found?.toolResult?.(whole, context);
    },
    // At the other stages a later cue gives an earlier value away, so a stream has to wait for its end.
    stream: (context) => (context.stage === "output" ? guard.stream?.(context) : undefined),
    reveal: {
      ...(tools && { toolCall: argumentRevealer(vault, tools, knows) }),
      ...(output && outputRevealer(vault, output, knows)),
    },
  };
}
