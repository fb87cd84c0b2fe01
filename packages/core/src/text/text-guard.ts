import type { GuardContext } from "../contract/context.js";
import { block, type Decision } from "../contract/decision.js";
import { misuse } from "../contract/error.js";
import type { CommonOptions, Guard } from "../contract/guard.js";
import { messageSelector } from "../contract/messages.js";
import { buildGuard, COMMON, checkOptions, FUNCTION, oneOf } from "../contract/options.js";
import { after, type Finding, isObject, type MaybePromise, type Message } from "../contract/values.js";
import { batchFinder, Lookahead } from "./find-all.js";
import { checkedFindings } from "./findings.js";
import { longTextFinder } from "./long-text.js";
import { paceIfRun, type Steps } from "./pace.js";
import { prosePlace } from "./place.js";
import { type Finder, Scan } from "./scan.js";
import { windowFinder } from "./stream-finder.js";
import type { BatchGuardOptions, Find, Match, TextGuardOptions } from "./text-options.js";
import { textStream } from "./text-stream.js";
import { type Reading, Walker } from "./walk.js";

export type { BatchGuardOptions, Match, TextGuardOptions };

type Options<Deps> = Omit<TextGuardOptions<Deps>, "find"> & { readonly find?: Find };

const isSettling = (value: unknown): boolean =>
  isObject(value) && typeof value.settled === "function" && Number(value.lookbehind ?? 0) >= 0;

const isInstruction = ({ role }: Message): boolean => role === "system" || role === "developer";

function inScope(
  findings: Finding[],
  messages: readonly Message[],
  { roles, scope = "turn" }: CommonOptions,
) {
  const selected = messages.map(messageSelector(messages, { roles, scope }));
  return findings.some(({ path }) => selected[path?.[0] as number]);
}

/** One check of a whole value. `read` starts a walk over it. */
function* check<T, Deps>(
  options: Options<Deps>,
  finder: Finder,
  context: GuardContext<Deps>,
  read: (walker: Walker) => Reading<T>,
  messages?: readonly Message[],
): Steps<Decision<T> | undefined> {
  const { findAll, dates, action } = options;
  const walking = { dates, limits: context?.limits, paths: context?.paths };
  if (findAll) {
    const lookahead = new Lookahead(findAll, context);
    yield* read(new Walker(lookahead, walking)) ?? [];
    yield* lookahead.flush();
    finder = { ...finder, foundAhead: (text) => lookahead.next(text) };
  }
  const replacer = { options, context };
  const blocks = action === "block";
  const scan = new Scan(finder, replacer, !blocks && !options.replaceAll, messages);
  const reading = read(new Walker(scan, walking));
  let rewrite = reading && (yield* reading);
  const { findings, replacementLengths } = scan;
  if (findings.length === 0) return undefined;
  const { reason, meta } = scan.tally.evidence();
  if (blocks && (!messages || inScope(findings, messages, context))) return block(reason, { meta, findings });
  if (scan.deferred) {
    yield* scan.deferred.prepare(replacer, replacementLengths);
    rewrite = yield* read(new Walker(scan.deferred, walking)) ?? [];
    scan.deferred.finish();
  }
  return { action: "transform", value: rewrite?.value as T, reason, meta, findings, replacementLengths };
}

/**
 * Makes a guard that finds spans of text, and redacts or blocks them in any stage, value or stream. A check of a
 * large value gives the event loop turns, and hears aborts and `timeoutMs`.
 *
 * @example
 * ```ts
 * import { createRunner, textGuard } from "@baluster/core";
 * import { patternFinder } from "@baluster/core/toolkit";
 *
 * const orderIds = textGuard({ name: "orderIds", find: patternFinder(/\bORD-\d{6}\b/, "ORDER_ID") });
 * await createRunner({ guards: [orderIds] }).checkOutput("ORD-123456 has shipped");
 * ```
 */
export function textGuard<Deps = unknown>(
  given: TextGuardOptions<Deps> | BatchGuardOptions<Deps>,
): Guard<Deps> {
  checkOptions("textGuard", given, {
    ...COMMON,
    find: FUNCTION,
    findInSteps: FUNCTION,
    findAll: FUNCTION,
    dates: oneOf(true, false),
    action: oneOf("redact", "block"),
    replace: FUNCTION,
    replaceAll: FUNCTION,
    stream: ["{ settled, lookbehind }", isSettling],
    streamFinders: FUNCTION,
  });
  const options: Options<Deps> = { ...given };
  const { find, findInSteps, findAll, dates, action, replace, replaceAll, stream, streamFinders, ...common } =
    options;
  if (!(find || findAll) || !common.name) {
    throw misuse('textGuard: options "name" and "find" (or "findAll") are required');
  }
  const blocks = action === "block";
  const findNow: Find = find ? (text, place) => checkedFindings(text, find(text, place)) : () => [];
  const finder: Finder = { find: findNow, findInSteps: find && longTextFinder(findNow, options) };

  const scan = <T>(
    context: GuardContext<Deps>,
    read: (walker: Walker) => Reading<T>,
    messages?: readonly Message[],
  ) => paceIfRun(check(options, finder, context, read, messages), context);

  const scanField = <T extends object>(whole: T, field: keyof T, context: GuardContext<Deps>) =>
    after(
      scan(context, (walker) => walker.value(whole[field])),
      (decision): MaybePromise<Decision<T> | undefined> =>
        decision?.action === "transform"
          ? { ...decision, value: { ...whole, [field]: decision.value } }
          : decision,
    );

  const findersOfFind = () =>
    streamFinders?.() ?? (stream && [windowFinder(stream, (text) => findNow(text, prosePlace()))]);

  return buildGuard<Deps>(
    common.name,
    {
      stages: ["input", "output", "toolResult"],
      phase: blocks ? "check" : "rewrite",
      direct: true,
      input(messages, context) {
        // A guard that blocks skips system prompts by default, as they may well name what is forbidden.
        const covers = (message: Message) =>
          context.roles?.includes(message.role) ?? !(blocks && isInstruction(message));
        return scan(context, (walker) => walker.history(messages, covers), messages);
      },
      output: (value, context) =>
        scan<unknown>(context, (walker) =>
          typeof value === "string" ? walker.prose(value) : walker.value(value),
        ),
      toolCall: (call, context) => scanField(call, "args", context),
      toolResult: (result, context) => scanField(result, "result", context),
      stream(context) {
        const finders = find ? findersOfFind() : [];
        if (!finders) return undefined;
        return textStream(
          findAll ? [...finders, batchFinder(findAll, context)] : finders,
          context,
          blocks ? undefined : { options, context },
        );
      },
    },
    common,
  );
}
