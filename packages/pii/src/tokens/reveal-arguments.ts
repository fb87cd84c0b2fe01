import { block, type Check, type ToolCall, transform } from "@baluster/core";
import { argumentReader, mapText, parseArguments, toolMatcher } from "@baluster/core/toolkit";
import { misuse, type RevealOptions } from "../options.js";
import { replaceTokens, type Token, tokensIn, tokenText } from "./syntax.js";
import type { Vault } from "./vault.js";

function readerOf(path: string): ReturnType<typeof argumentReader> {
  try {
    return argumentReader(path);
  } catch {
    throw misuse("reveal.tools", `"${path}" is not an argument path, such as to or items[].email`);
  }
}

/** Rewrites each token of the arguments, given its place in their order. JSON text keeps all else as written. */
function mapTokens(args: unknown, replace: (token: Token, order: number) => string): unknown {
  let order = 0;
  return mapText(args, (text) => replaceTokens(text, (token) => replace(token, ++order)));
}

/** Turns tokens back into values in the listed arguments of the listed tools, and nowhere else. */
export function argumentRevealer(
  vault: Vault,
  tools: NonNullable<RevealOptions["tools"]>,
  knows: (type: string) => boolean,
): Check<ToolCall> {
  const rules = Object.entries(tools).flatMap(([glob, paths]) =>
    paths.map((path) => ({ path, fits: toolMatcher(glob), read: readerOf(path) })),
  );

  return async (call, context) => {
    const fitting = rules.filter(({ fits }) => fits(call.name));
    const tokens = fitting.length > 0 ? tokensIn((read) => mapText(call.args, read)) : [];
    if (!tokens.some(({ type }) => knows(type))) return undefined;
    // One token may stand in a listed argument and in another, so number them to tell which is where.
    const numbered = parseArguments(mapTokens(call.args, ({ type }, order) => tokenText(type, order)));
    if (!numbered) return block("the arguments hold a token, and are not one JSON object");
    const listed = new Map<number, { token: Token; path: string }>();
    for (const { path, read } of fitting) {
      const values = read(numbered).flatMap(({ state, value }) => (state === "present" ? [value] : []));
      for (const { type, number } of tokensIn((each) => mapText(values, each))) {
        if (knows(type)) listed.set(number, { token: tokens[number - 1] as Token, path });
      }
    }
    if (listed.size === 0) return undefined;
    const wanted = [...listed.values()];
    const entries = await vault.reveal(
      context,
      wanted.map(({ token }) => token),
    );
    const unknown = wanted.find(({ token }) => !entries.has(token.text));
    if (unknown) return block(`argument "${unknown.path}" holds a token that is unknown or has expired`);
    const args = mapTokens(
      call.args,
      ({ text }, order) => (listed.has(order) && entries.get(text)?.value) || text,
    );
    return transform(
      { ...call, args },
      { reason: `revealed ${listed.size}`, meta: { revealed: listed.size } },
    );
  };
}
