import type { Check, GuardBody, GuardContext, Match, Message } from "@baluster/core";
import { mapMessageText, mapText, requireId } from "@baluster/core/toolkit";
import { misuse, type PiiOptions } from "../options.js";
import type { Search } from "../search.js";
import { searchGuard } from "../search-guard.js";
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

  const guard = searchGuard(search, {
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
  });

  /** Tells the vault of the tokens that a value holds already, before any new one is given out. */
  const noticing =
    <T>(check: Check<T> | undefined, walk: (value: T, read: (text: string) => string) => unknown): Check<T> =>
    (value, context) => {
      // At once, so that a missing id shows on the first check and not on the first value.
      requireId(context, "conversationId");
      const tokens = context.dryRun
        ? []
        : tokensIn((read) => walk(value, read)).filter(({ type }) => knows(type));
      if (tokens.length === 0) return check?.(value, context);
      return vault.notice(context, tokens).then(() => check?.(value, context));
    };

  return {
    ...guard,
    input: noticing(
      (messages, context) => guard.input?.(messages, { ...context, messages }),
      (messages, read) => messages.map((message) => mapMessageText(message, read)),
    ),
    toolResult: noticing(guard.toolResult, ({ result }, read) => mapText(result, read)),
    reveal: {
      ...(tools && { toolCall: argumentRevealer(vault, tools, knows) }),
      ...(output && outputRevealer(vault, output, knows)),
    },
  };
}
