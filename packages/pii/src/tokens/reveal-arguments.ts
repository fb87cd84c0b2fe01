import { block, type Check, type GuardContext, type Place, type ToolCall, transform } from "@baluster/core";
import {
  argumentReader,
  mapTextInSteps,
  pace,
  parseArgumentsInSteps,
  toolMatcher,
} from "@baluster/core/toolkit";
import { misuse, type RevealOptions } from "../options.js";
import { entryOf, type Mention, mapMentions, mentionFinder } from "./mentions.js";
import { Records } from "./records.js";
import type { TokenTypes } from "./syntax.js";
import { lastNumber, type Vault } from "./vault.js";

/** A mention, and the string that holds it. */
interface Use {
  readonly mention: Mention;
  readonly text: string;
}

const CODE = /[=(){}\n]/;

function readerOf(path: string): ReturnType<typeof argumentReader> {
  try {
    return argumentReader(path);
  } catch {
    throw misuse("reveal.tools", `"${path}" is not an argument path, such as to or items[].email`);
  }
}

/** Whether a mention is meant as a token even if there is no such token. In code, `PERSON_2` may be a constant. */
function isSurelyToken({ mention: { form, written, tokens }, text }: Use): boolean {
  if (form !== "marked") return form === "exact";
  return !CODE.test(text) || tokens.some((token) => token.text === written.replaceAll("\\", ""));
}

/** The first use that has no value and must not reach the tool as it is. */
async function firstLost<U extends Use>(uses: readonly U[], context: GuardContext): Promise<U | undefined> {
  const sure = uses.find(isSurelyToken);
  if (sure) return sure;
  // A plain name counts only if it is the whole string, and its number was given out: the token has expired.
  const alone = uses.filter(({ mention, text }) => text.trim() === mention.written);
  const records = new Records(context, context.store);
  const countersOf = ({ mention }: U) => mention.tokens.map(({ type }) => records.counterKey(type));
  await pace(records.load(alone, countersOf), context);
  return alone.find(({ mention }) =>
    mention.tokens.some(({ type, number }) => number <= lastNumber(records, type)),
  );
}

/** Turns tokens back into values in the listed arguments of the listed tools, and nowhere else. */
export function argumentRevealer(
  vault: Vault,
  tools: NonNullable<RevealOptions["tools"]>,
  types: TokenTypes,
): Check<ToolCall> {
  const find = mentionFinder(types);
  const rules = Object.entries(tools).flatMap(([glob, paths]) =>
    paths.map((path) => ({ path, fits: toolMatcher(glob), read: readerOf(path) })),
  );

  /** Rewrites each mention in the arguments, given its place in their order. JSON text keeps all else as written. */
  function mapUses(
    args: unknown,
    context: GuardContext,
    replace: (use: Use, order: number) => string,
  ): unknown {
    let order = 0;
    const map = (text: string, place: Place) =>
      mapMentions(find, text, place, (mention) => replace({ mention, text }, order++));
    return pace(mapTextInSteps(args, map, context), context);
  }

  return async (call, context) => {
    const fitting = rules.filter(({ fits }) => fits(call.name));
    if (fitting.length === 0) return undefined;
    // One token may stand in a listed argument and in another, so number them to tell which is where.
    const marker = crypto.randomUUID();
    const uses: Use[] = [];
    const marked = await mapUses(call.args, context, (use, order) => {
      uses.push(use);
      return `<${marker}:${order}>`;
    });
    if (uses.length === 0) return undefined;
    const numbered = await pace(parseArgumentsInSteps(marked, context), context);
    if (!numbered) {
      return uses.some(isSurelyToken)
        ? block("the arguments hold a token, and are not one JSON object")
        : undefined;
    }
    const orders = new RegExp(`(?<=${marker}:)\\d+`, "g");
    const listed = new Map<number, Use & { path: string }>();
    for (const { path, read } of fitting) {
      const values = read(numbered).flatMap(({ state, value }) => (state === "present" ? [value] : []));
      const note = (text: string) => {
        for (const order of (text.match(orders) ?? []).map(Number))
          listed.set(order, { ...(uses[order] as Use), path });
        return text;
      };
      await pace(mapTextInSteps(values, note, context), context);
    }
    if (listed.size === 0) return undefined;
    const wanted = [...listed.values()];
    const entries = await vault.reveal(
      context,
      wanted.flatMap(({ mention }) => mention.tokens),
    );
    const unknown = wanted.filter(({ mention }) => !entryOf(mention, entries));
    const lost = await firstLost(unknown, context);
    if (lost) return block(`argument "${lost.path}" holds a token that is unknown or has expired`);
    const revealed = wanted.length - unknown.length;
    if (revealed === 0) return undefined;
    for (const { mention } of wanted) {
      const entry = entryOf(mention, entries);
      if (entry) context.onReveal?.(entry.type);
    }
    const args = await mapUses(
      call.args,
      context,
      ({ mention }, order) => (listed.has(order) && entryOf(mention, entries)?.value) || mention.written,
    );
    return transform({ ...call, args }, { reason: `revealed ${revealed}`, meta: { revealed } });
  };
}
