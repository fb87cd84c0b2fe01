import {
  type FindAll,
  type Finding,
  failure,
  type Guard,
  type GuardBody,
  type GuardContext,
  type Match,
  textGuard,
} from "@baluster/core";
import {
  mapMessageText,
  mapText,
  pace,
  type Steps,
  shouldYield,
  type TextMapper,
} from "@baluster/core/toolkit";
import { misuse, type PiiOptions } from "../options.js";
import { type Rewriting, type Search, searchGuard } from "../search/search.js";
import { EarlierTokens } from "./earlier-tokens.js";
import { knownValueFinder } from "./known-values.js";
import { mentionFinder } from "./mentions.js";
import { tokenNoticer } from "./notice.js";
import { ownership } from "./own-values.js";
import { argumentRevealer } from "./reveal-arguments.js";
import { outputRevealer } from "./reveal-output.js";
import { tokenType } from "./syntax.js";
import { type FoundValue, Vault } from "./vault.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Runs a guard on the value that is being checked. */
type Ask = (guard: Guard) => unknown;

/** Has `findAll` read a value once, and gives a `findAll` that repeats its answers at no cost. */
async function askOnce(
  findAll: FindAll,
  ask: Ask,
  note: (text: string, found: readonly Finding[]) => void,
  dates: boolean | undefined,
): Promise<FindAll> {
  const answers = new Map<string, Finding[]>();
  const listen: FindAll = async (texts, context) => {
    const lists = await findAll(texts, context);
    return texts.map(({ text }, at) => {
      const found = lists[at] ?? [];
      note(text, found);
      // The same text may stand in many places, and be judged differently in each.
      const spans = new Map(
        [...(answers.get(text) ?? []), ...found].map((each) => [`${each.start}-${each.end}`, each]),
      );
      answers.set(text, [...spans.values()]);
      return [];
    });
  };
  await ask(textGuard({ name: "pii", findAll: listen, dates }));
  return (texts) =>
    texts.map(({ text }) => {
      const found = answers.get(text);
      if (!found) throw failure("the value changed while it was being checked");
      return found;
    });
}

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
  const tokensIn = tokenNoticer(issued);
  if (options.action === "block") throw misuse("replacement", '"token" needs action: "redact"');
  if (ownTools && !output) throw misuse("reveal.ownTools", 'needs reveal.output: "own"');
  const vault = new Vault(tokenTtlMs);
  const findMentions = mentionFinder(issued);
  const ownIn = ownership(ownTools);
  // A preview saves its tokens, or it could not reveal them, nor show the arguments that will run.
  const saves = ({ dryRun, stage }: GuardContext) => !dryRun || (stage === "toolCall" && !shadow);

  const rewriting = (tool?: string, earlier?: EarlierTokens): Rewriting => ({
    async replaceAll(matches, context) {
      const found = await pace(valuesOf(matches, ownIn(context, tool), earlier), context);
      return vault.issue(context, found, saves(context));
    },
  });
  const guard = searchGuard(search, rewriting());

  /**
   * The search for a value on its way to the model. A number that was found by its cue comes back without one
   * once it is revealed, so this also finds what has been revealed, and what is found elsewhere in the value.
   * Undefined if there is nothing to find.
   */
  async function searchFor(
    walk: (read: TextMapper) => unknown,
    ask: Ask,
    context: GuardContext,
  ): Promise<Search | undefined> {
    const types = await vault.revealed(context);
    const note = (text: string, found: readonly Finding[]) => {
      for (const { type, start, end } of found) types.set(text.slice(start, end), type);
    };
    const tokens = tokensIn((read) =>
      walk((text, place) => {
        note(text, search.find(text, place));
        return read(text);
      }),
    );
    // Before any new token is given out, so that none takes the number of one that is there already.
    if (tokens.length > 0 && !context.dryRun) await vault.notice(context, tokens);
    const findAll = search.findAll && (await askOnce(search.findAll, ask, note, search.dates));
    // The walk above passed over dates.
    if (types.size === 0 && !search.dates) return undefined;
    const findKnown = knownValueFinder(types);
    return { ...search, findAll, find: (text, place) => [...search.find(text, place), ...findKnown(text)] };
  }

  return {
    ...guard,
    async input(messages, context) {
      const ask = (each: Guard) => each.input?.(messages, { ...context, messages });
      const found = await searchFor(
        (read) => messages.map((each) => mapMessageText(each, read)),
        ask,
        context,
      );
      return found && ask(searchGuard(found, rewriting()));
    },
    async toolResult(whole, context) {
      const ask = (each: Guard) => each.toolResult?.(whole, context);
      const found = await searchFor((read) => mapText(whole.result, read), ask, context);
      return found && ask(searchGuard(found, rewriting(whole.name)));
    },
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
