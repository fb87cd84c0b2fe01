import { type GuardBody, type GuardContext, type StreamStep, transform } from "@baluster/core";
import { mapText } from "@baluster/core/toolkit";
import { replaceTokens, type Token, tokensIn, unfinishedToken } from "./syntax.js";
import type { Vault } from "./vault.js";

// A reply is never read as JSON, since a stream of it could not be.
const mapReply = <T>(reply: T, map: (text: string) => string): T =>
  typeof reply === "string" ? (map(reply) as T) : mapText(reply, map);

const evidence = (count: number) => ({ reason: `revealed ${count}`, meta: { revealed: count } });

/** Turns tokens in a reply back into values. A token that may not be shown, or is unknown, stays. */
export function outputRevealer(
  vault: Vault,
  which: "own" | "all",
  knows: (type: string) => boolean,
): Pick<GuardBody, "output" | "stream"> {
  const tokensOf = (reply: unknown) =>
    tokensIn((read) => mapReply(reply, read)).filter(({ type }) => knows(type));

  async function reveal<T>(reply: T, tokens: readonly Token[], context: GuardContext) {
    const entries = await vault.reveal(context, tokens, ({ own }) => own || which === "all");
    let count = 0;
    const value = mapReply(reply, (text) =>
      replaceTokens(text, (token) => {
        const entry = entries.get(token.text);
        if (!entry) return token.text;
        count++;
        return entry.value;
      }),
    );
    return { value, count };
  }

  return {
    output(reply, context) {
      const tokens = tokensOf(reply);
      if (tokens.length === 0) return undefined;
      return reveal(reply, tokens, context).then(({ value, count }) =>
        count > 0 ? transform(value, evidence(count)) : undefined,
      );
    },
    stream(context) {
      let held = "";
      let total = 0;

      function release(cut: number): StreamStep | Promise<StreamStep> {
        const text = held.slice(0, cut);
        const tokens = tokensOf(text);
        if (tokens.length === 0) {
          held = held.slice(cut);
          return text;
        }
        return reveal(text, tokens, context).then(({ value, count }) => {
          held = held.slice(cut);
          total += count;
          return count > 0 ? transform(value, evidence(total)) : text;
        });
      }

      return {
        neverBlocks: true,
        held: () => held,
        push(chunk) {
          held += chunk;
          return release(unfinishedToken(held));
        },
        end: () => release(held.length),
      };
    },
  };
}
