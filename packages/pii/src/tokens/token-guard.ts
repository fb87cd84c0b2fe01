import type { GuardBody, GuardContext, Match } from "@baluster/core";
import { pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import { misuse, type PiiOptions } from "../options.js";
import { type Rewriting, type Search, searchGuard } from "../search/search.js";
import { EarlierTokens } from "./earlier-tokens.js";
import { mentionFinder } from "./mentions.js";
import { ownership } from "./own-values.js";
import { argumentRevealer } from "./reveal-arguments.js";
import { outputRevealer } from "./reveal-output.js";
import { type Ask, Survey } from "./survey.js";
import { tokenType } from "./syntax.js";
import { type FoundValue, Vault } from "./vault.js";

const DAY_MS = 24 * 60 * 60 * 1000;

function* valuesOf(
  matches: readonly Match[],
  isOwn: (match: Match) => boolean,
  earlier: EarlierTokens | undefined,
): Steps<FoundValue[]> {
  const found: FoundValue[] = [];
  for (const match of matches) {
    if (earlier) yield* earlier.readUpTo(match);
    const isTaken = earlier && ((token: string) => earlier.has(token, match));
    found.push({ type: tokenType(match.type), value: match.value, own: isOwn(match), isTaken });
    if (shouldYield()) yield;
  }
  return found;
}

/** A text guard that replaces values with tokens, and reveals them where it is told to. */
export function tokenGuard(search: Search, options: PiiOptions, shadow: boolean): GuardBody {
  const { reveal: { tools, output, ownTools } = {}, tokenTtlMs = DAY_MS } = options;
  const issued = { named: [...new Set(search.types.map(tokenType))], open: search.open };
  if (options.action === "block") throw misuse("replacement", '"token" needs action: "redact"');
  if (ownTools && !output) throw misuse("reveal.ownTools", 'needs reveal.output: "own"');
  const vault = new Vault(tokenTtlMs);
  const findMentions = mentionFinder(issued);
  const ownIn = ownership(ownTools);
  // A preview saves its tokens. Otherwise it could not reveal them, and so could not show the arguments that will run.
  const saves = ({ dryRun, stage }: GuardContext) => !dryRun || (stage === "toolCall" && !shadow);

  const rewriting = (tool?: string, earlier?: EarlierTokens): Rewriting => ({
    async replaceAll(matches, context) {
      const found = await pace(valuesOf(matches, ownIn(context, tool), earlier), context);
      return vault.issue(context, found, saves(context));
    },
  });
  const guard = searchGuard(search, rewriting());

  /**
   * Checks a value on its way to the model. A number that was found by its cue can come back without the cue once
   * it is revealed. So this also replaces what has been revealed, and what is found elsewhere in the same value.
   */
  async function conceal<T>(ask: Ask<T>, context: GuardContext, tool?: string): Promise<T | undefined> {
    const survey = new Survey(search, issued, findMentions, context);
    await survey.read(ask, await vault.revealed(context));
    // This comes first, so that no new token takes the number of one that the value already mentions.
    if (survey.tokens.size > 0 && !context.dryRun) await vault.notice(context, [...survey.tokens.values()]);
    const second = await survey.secondSearch(ask);
    return second && ask(searchGuard(second, rewriting(tool)), context);
  }

  return {
    ...guard,
    input: (messages, context) =>
      conceal((each, given) => each.input?.(messages, given), { ...context, messages }),
    toolResult: (whole, context) =>
      conceal((each, given) => each.toolResult?.(whole, given), context, whole.name),
    output(reply, context) {
      if (typeof reply !== "string") return guard.output?.(reply, context);
      const earlier = new EarlierTokens(findMentions);
      earlier.add(reply);
      return searchGuard(search, rewriting(undefined, earlier)).output?.(reply, context);
    },
    stream(context) {
      // At the other stages a later cue can identify an earlier value, so a stream has to wait for its end.
      if (context.stage !== "output") return undefined;
      const earlier = new EarlierTokens(findMentions);
      const stream = searchGuard(search, rewriting(undefined, earlier)).stream?.(context);
      return stream && earlier.following(stream, context);
    },
    reveal: {
      ...(tools && { toolCall: argumentRevealer(vault, tools, issued) }),
      ...(output && outputRevealer(vault, output, issued)),
    },
  };
}
