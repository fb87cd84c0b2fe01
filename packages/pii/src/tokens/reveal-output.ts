import { type GuardBody, type GuardContext, type Place, type StreamStep, transform } from "@baluster/core";
import { mapText } from "@baluster/core/toolkit";
import {
  CONTEXT_LENGTH,
  entryOf,
  type Mention,
  mentionFinder,
  mentionsAt,
  replaceMentions,
} from "./mentions.js";
import type { TokenTypes } from "./syntax.js";
import { unfinishedFinder } from "./unfinished.js";
import type { Vault } from "./vault.js";

// A reply is never read as JSON, since a stream of it could not be.
const mapReply = <T>(reply: T, map: (text: string, place?: Place) => string): T =>
  typeof reply === "string" ? (map(reply) as T) : mapText(reply, map);

const evidence = (count: number) => ({ reason: `revealed ${count}`, meta: { revealed: count } });

/** Turns tokens in a reply back into values. A token that may not be shown, or is unknown, stays as written. */
export function outputRevealer(
  vault: Vault,
  which: "own" | "all",
  types: TokenTypes,
): Pick<GuardBody, "output" | "stream"> {
  const find = mentionFinder(types);
  const unfinished = unfinishedFinder(types);

  /** What to put in each mention's place, and how many of them get a value. */
  async function lookUp(mentions: readonly Mention[], context: GuardContext) {
    const tokens = mentions.flatMap((mention) => mention.tokens);
    const entries = await vault.reveal(context, tokens, ({ own }) => own || which === "all");
    const shown = mentions.flatMap((mention) => entryOf(mention, entries) ?? []);
    for (const { type } of shown) context.onReveal?.(type);
    return {
      count: shown.length,
      replace: (mention: Mention) => entryOf(mention, entries)?.value ?? mention.written,
    };
  }

  return {
    output(reply, context) {
      const mentions: Mention[] = [];
      mapReply(reply, (text, place) => {
        for (const mention of mentionsAt(find, text, place)) mentions.push(mention);
        return text;
      });
      if (mentions.length === 0) return undefined;
      return lookUp(mentions, context).then(({ count, replace }) => {
        if (count === 0) return undefined;
        const value = mapReply(reply, (text, place) =>
          replaceMentions(text, mentionsAt(find, text, place), replace),
        );
        return transform(value, evidence(count));
      });
    },
    stream(context) {
      /** The end of what was released, as the model wrote it. */
      let before = "";
      let held = "";
      let total = 0;

      function release(length: number): StreamStep | Promise<StreamStep> {
        if (length === 0) return "";
        const text = before + held;
        const from = before.length;
        const found = find(text, from);
        const limit = from + length;
        const cut = Math.min(limit, found.find(({ end }) => end > limit)?.start ?? limit);
        const mentions = found.filter(({ end }) => end <= cut);
        const advance = () => {
          before = text.slice(Math.max(0, cut - CONTEXT_LENGTH), cut);
          held = text.slice(cut);
          return text.slice(from, cut);
        };
        if (mentions.length === 0) return advance();
        return lookUp(mentions, context).then(({ count, replace }) => {
          const written = advance();
          total += count;
          if (count === 0) return written;
          return transform(
            replaceMentions(text.slice(0, cut), mentions, replace).slice(from),
            evidence(total),
          );
        });
      }

      return {
        neverBlocks: true,
        held: () => held,
        push(chunk) {
          held += chunk;
          return release(unfinished(held));
        },
        end: () => release(held.length),
      };
    },
  };
}
