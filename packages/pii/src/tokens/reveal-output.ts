import { type GuardBody, type GuardContext, type Place, type StreamStep, transform } from "@baluster/core";
import { awaited, mapTextInSteps, pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import { CONTEXT_LENGTH, entryOf, type Mention, mapMentions, mentionFinder } from "./mentions.js";
import type { Token, TokenTypes } from "./syntax.js";
import { unfinishedFinder } from "./unfinished.js";
import type { Vault } from "./vault.js";

/** A longer chunk is revealed in pieces, with pauses between them. */
const PIECE_LENGTH = 8192;

const evidence = (count: number) => ({ reason: `revealed ${count}`, meta: { revealed: count } });

/** Turns tokens in a reply back into values. A token that may not be shown, or is unknown, stays as written. */
export function outputRevealer(
  vault: Vault,
  which: "own" | "all",
  types: TokenTypes,
): Pick<GuardBody, "output" | "stream"> {
  const find = mentionFinder(types);
  const unfinished = unfinishedFinder(types);

  /** Makes the function that gives what takes a mention's place, and that counts each value it gives. */
  function* lookUp(tokens: readonly Token[], context: GuardContext, tally: { count: number }) {
    const entries = yield* awaited(vault.reveal(context, tokens, ({ own }) => own || which === "all"));
    return (mention: Mention): string => {
      const entry = entryOf(mention, entries);
      if (!entry) return mention.written;
      tally.count++;
      context.onReveal?.(entry.type);
      return entry.value;
    };
  }

  function* revealWhole(reply: unknown, context: GuardContext) {
    const mapReply = (replace: (mention: Mention) => string): Steps<unknown> => {
      const map = (text: string, place?: Place) => mapMentions(find, text, place, replace);
      // A reply's text is never read as JSON, because a stream of it could not be.
      return typeof reply === "string" ? map(reply) : mapTextInSteps(reply, map, context);
    };
    const tokens = new Map<string, Token>();
    yield* mapReply((mention) => {
      for (const token of mention.tokens) tokens.set(token.text, token);
      return mention.written;
    });
    if (tokens.size === 0) return undefined;
    const tally = { count: 0 };
    const value = yield* mapReply(yield* lookUp([...tokens.values()], context, tally));
    return tally.count > 0 ? transform(value, evidence(tally.count)) : undefined;
  }

  return {
    output: (reply, context) => pace(revealWhole(reply, context), context),
    stream(context) {
      /** The end of what was released, as the model wrote it. */
      let before = "";
      let held = "";
      /** Also covers the whole of a chunk that is being read. `failOpen` lets this through if the store fails. */
      let unreleased = "";
      const tally = { count: 0 };

      /** Releases up to `length` of the held text, and stops short of a mention that crosses that point. */
      function* release(length: number): Steps<string> {
        if (length === 0) return "";
        const text = before + held;
        let from = before.length;
        const found = find(text, from);
        const limit = from + length;
        const cut = Math.min(limit, found.find(({ end }) => end > limit)?.start ?? limit);
        const mentions = found.filter(({ end }) => end <= cut);
        let released = "";
        if (mentions.length > 0) {
          const replace = yield* lookUp(
            mentions.flatMap(({ tokens }) => tokens),
            context,
            tally,
          );
          for (const mention of mentions) {
            released += text.slice(from, mention.start) + replace(mention);
            from = mention.end;
          }
        }
        before = text.slice(Math.max(0, cut - CONTEXT_LENGTH), cut);
        held = text.slice(cut);
        return released + text.slice(from, cut);
      }

      function* take(chunk: string, last: boolean): Steps<StreamStep> {
        const countBefore = tally.count;
        unreleased = held + chunk;
        let released = "";
        for (let at = 0; at < chunk.length; at += PIECE_LENGTH) {
          held += chunk.slice(at, at + PIECE_LENGTH);
          released += yield* release(unfinished(held));
          if (at > 0 && shouldYield(PIECE_LENGTH)) yield;
        }
        if (last) released += yield* release(held.length);
        unreleased = held;
        return tally.count > countBefore ? transform(released, evidence(tally.count)) : released;
      }

      return {
        neverBlocks: true,
        held: () => unreleased,
        push: (chunk) => pace(take(chunk, false), context),
        end: () => pace(take("", true), context),
      };
    },
  };
}
