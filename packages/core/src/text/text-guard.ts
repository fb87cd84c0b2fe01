import type { GuardContext } from "../contract/context.js";
import { block, type Decision } from "../contract/decision.js";
import { invalid, misuse } from "../contract/error.js";
import type { CommonOptions, Guard } from "../contract/guard.js";
import { messageSelector } from "../contract/messages.js";
import { buildGuard, COMMON, checkOptions, FUNCTION, oneOf } from "../contract/options.js";
import { after, type Finding, isObject, type MaybePromise, type Message } from "../contract/values.js";
import { batchFinder, type FindAll, findAhead } from "./find-all.js";
import { checkedFindings, mergeFindings, replaceFindings, tally } from "./findings.js";
import { type Place, prosePlace } from "./place.js";
import { type Settling, type StreamFinder, windowFinder } from "./stream-finder.js";
import { textStream } from "./text-stream.js";
import { Walker } from "./walk.js";

/** A finding with its text, as a replacement function gets it. */
export interface Match extends Finding {
  /** The text that was found. */
  readonly value: string;
  /** In a history, the role of the message that holds it. */
  readonly role?: string;
}

/** The options of `textGuard`. */
export interface TextGuardOptions<Deps = unknown> extends CommonOptions {
  /** The guard's name in traces and errors. */
  readonly name: string;
  /** Gives the spans to redact or block in one string, number or key. */
  readonly find: (text: string, place: Place) => readonly Finding[];
  /** `find` for a model or a service. It gets lines and sentences in batches, and may be awaited. */
  readonly findAll?: FindAll<Deps> | undefined;
  /** Also reads each `Date`, as its ISO text. One with a finding becomes a string. Default: false. */
  readonly dates?: boolean | undefined;
  /** Default: "redact". */
  readonly action?: "redact" | "block";
  /** What takes a match's place. Default: its type in brackets. */
  readonly replace?: (value: string, match: Match, context: GuardContext<Deps>) => string;
  /** In place of `replace`: all the replacements of one check at once, which may be awaited. */
  readonly replaceAll?: (
    matches: readonly Match[],
    context: GuardContext<Deps>,
  ) => MaybePromise<readonly string[]>;
  /** How `find` reads a stream. Without it or `streamFinders`, a stream waits for its end. */
  readonly stream?: Settling;
  /** In place of `stream`: makes finders that remember what has gone by. They must find what `find` does. */
  readonly streamFinders?: (() => readonly StreamFinder[]) | undefined;
}

type Find = TextGuardOptions["find"];

/** The options of a `textGuard` that has `findAll` and needs no `find`. */
export type BatchGuardOptions<Deps = unknown> = Omit<TextGuardOptions<Deps>, "find"> & {
  readonly findAll: FindAll<Deps>;
};

const isSettling = (value: unknown): boolean =>
  isObject(value) && typeof value.settled === "function" && Number(value.lookbehind ?? 0) >= 0;

const label = (_: string, { type }: Match): string => `[${type}]`;

const isInstruction = ({ role }: Message): boolean => role === "system" || role === "developer";

/**
 * A guard that finds spans, and redacts or blocks them in any stage, value or stream.
 *
 * @example
 * textGuard({ name: "orderIds", find: patternFinder(/\bORD-\d{6}\b/, "ORDER_ID") });
 */
export function textGuard<Deps = unknown>(
  options: TextGuardOptions<Deps> | BatchGuardOptions<Deps>,
): Guard<Deps> {
  checkOptions("textGuard", options, {
    ...COMMON,
    find: FUNCTION,
    findAll: FUNCTION,
    dates: oneOf(true, false),
    action: oneOf("redact", "block"),
    replace: FUNCTION,
    replaceAll: FUNCTION,
    stream: ["{ settled, lookbehind }", isSettling],
    streamFinders: FUNCTION,
  });
  const {
    find,
    findAll,
    dates,
    action,
    replace = label,
    replaceAll,
    stream,
    streamFinders,
    ...common
  } = options as Omit<TextGuardOptions<Deps>, "find"> & { find?: Find };
  if (!(find || findAll) || !common.name) {
    throw misuse('textGuard: options "name" and "find" (or "findAll") are required');
  }
  const blocks = action === "block";
  const findNow: Find = find ? (text, place) => checkedFindings(text, find(text, place)) : () => [];

  const replacementsFor = (matches: readonly Match[], context: GuardContext<Deps>) =>
    after(
      replaceAll
        ? replaceAll(matches, context)
        : matches.map((match) => replace(match.value, match, context)),
      (texts) => {
        if (texts?.length === matches.length && texts.every((text) => typeof text === "string")) return texts;
        throw invalid("each replacement must be a string");
      },
    );

  /** `read` walks the value, and gives the function that rebuilds it. */
  function scan<T>(
    context: GuardContext<Deps>,
    read: (walker: Walker) => () => T,
    messages?: readonly Message[],
  ): MaybePromise<Decision<T> | undefined> {
    if (!findAll) return decide(findNow, context, read, messages);
    return findAhead(findAll, (visit) => read(new Walker(visit, dates)), context).then((foundIn) =>
      decide((text, place) => [...findNow(text, place), ...foundIn(text)], context, read, messages),
    );
  }

  function decide<T>(
    findIn: Find,
    context: GuardContext<Deps>,
    read: (walker: Walker) => () => T,
    messages?: readonly Message[],
  ): MaybePromise<Decision<T> | undefined> {
    const matches: Match[] = [];
    const findings: Finding[] = [];
    let replacements: readonly string[] = [];
    const rebuild = read(
      new Walker((text, place, path, locate = (offset) => offset) => {
        const found = findIn(text, place);
        const spans = found.length > 0 ? mergeFindings(found) : found;
        if (spans.length === 0) return undefined;
        const first = matches.length;
        const where = path.length > 0 ? [...path] : undefined;
        const role = messages?.[path[0] as number]?.role;
        // Literals, since spreading here took longer than finding.
        for (const span of spans) {
          const [type, start, end] = [span.type, locate(span.start), locate(span.end)];
          findings.push(where ? { type, start, end, path: where } : { type, start, end });
          matches.push({ type, start, end, path: where, value: text.slice(span.start, span.end), role });
        }
        return () => replaceFindings(text, spans, (index) => replacements[first + index]);
      }, dates),
    );
    if (matches.length === 0) return undefined;
    const { reason, meta } = tally(findings);
    if (blocks && (!messages || inScope(findings, messages, context)))
      return block(reason, { meta, findings });
    return after(replacementsFor(matches, context), (texts) => {
      replacements = texts;
      const replacementLengths = texts.map(({ length }) => length);
      return { action: "transform", value: rebuild(), reason, meta, findings, replacementLengths };
    });
  }

  const scanField = <T extends object>(whole: T, field: keyof T, context: GuardContext<Deps>) =>
    scan(context, (walker) => {
      const rewrite = walker.value(whole[field]);
      return () => ({ ...whole, [field]: rewrite?.() });
    });

  const findersOfFind = () =>
    streamFinders?.() ?? (stream && [windowFinder(stream, (text) => findNow(text, prosePlace()))]);

  return buildGuard<Deps>(
    common.name,
    {
      stages: ["input", "output", "toolResult"],
      phase: blocks ? "check" : "rewrite",
      direct: true,
      input(messages, context) {
        // A system prompt may well name what is forbidden.
        const covers = (message: Message) =>
          context.roles?.includes(message.role) ?? !(blocks && isInstruction(message));
        const read = (walker: Walker) => {
          const rewrites = messages.map((message, at) =>
            covers(message) ? walker.message(message, at) : undefined,
          );
          return () => messages.map((message, at) => (rewrites[at]?.() as Message | undefined) ?? message);
        };
        return scan(context, read, messages);
      },
      output: (value, context) =>
        scan(context, (walker) => {
          const rewrite = typeof value === "string" ? walker.prose(value) : walker.value(value);
          return () => rewrite?.();
        }),
      toolCall: (call, context) => scanField(call, "args", context),
      toolResult: (result, context) => scanField(result, "result", context),
      stream(context) {
        const finders = find ? findersOfFind() : [];
        return (
          finders &&
          textStream(
            findAll ? [...finders, batchFinder(findAll, context)] : finders,
            blocks ? undefined : (matches) => replacementsFor(matches, context),
          )
        );
      },
    },
    common,
  );
}

function inScope(
  findings: Finding[],
  messages: readonly Message[],
  { roles, scope = "turn" }: CommonOptions,
) {
  const selected = messages.map(messageSelector(messages, { roles, scope }));
  return findings.some(({ path }) => selected[path?.[0] as number]);
}
