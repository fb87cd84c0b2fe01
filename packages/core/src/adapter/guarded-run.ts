import { type PersonAnswer, readPause } from "../approvals/pauses.js";
import type { Context } from "../contract/context.js";
import { GuardrailError, misuse } from "../contract/error.js";
import { checkOptions, FUNCTION, oneOf } from "../contract/options.js";
import { isObject, type MaybePromise, type Message, type Stage, type ToolCall } from "../contract/values.js";
import type { Runner } from "../runner/runner.js";
import { skippingBlockedTurns } from "./blocked-turns.js";
import { type CallOptions, type CallVerdict, checkCall, previewCall, rejectCall } from "./calls.js";
import { type CleanOptions, clean } from "./clean.js";
import { type IssuedCall, IssuedCalls } from "./issued-calls.js";
import { type Parsed, parseRevealed } from "./parse-revealed.js";
import {
  argumentsForDisplay,
  checkOutput,
  checkReply,
  checkReplyParts,
  forDisplay,
  openReply,
  type ReplyFormat,
  type ReplyStream,
} from "./replies.js";
import { type CallName, checkResult, checkThrown, type ResultOrigin, type ResultVerdict } from "./results.js";
import { type AdapterOptions, SCOPE, type Scope } from "./scope.js";
import { keepingSignedReasoning } from "./signed-reasoning.js";
import { reportOpaqueParts, uninspected } from "./uninspected.js";

export type { AdapterOptions };

/** A runner bound to one context, with a method for each step of an agent loop. */
export interface GuardedRun {
  /** The context of every check that it makes. */
  readonly context: Context;
  /** A copy with more context. Undefined fields are ignored, and either signal aborts. */
  with(more: Context): GuardedRun;

  /** Call it on the whole history before every model call. Reports media parts, and gives signed reasoning back as the provider wrote it. A block throws. */
  input<Messages extends readonly Message[]>(messages: Messages): Promise<Messages>;
  /** Like `input`, for a history that keeps blocked turns. Given a `conversationId`, it leaves those out. */
  storedInput<Messages extends readonly Message[]>(messages: Messages): Promise<Messages>;
  /** Checks any value as output. A block throws. */
  output<Value>(value: Value): Promise<Value>;
  /** Checks a text that the model wrote. A block throws. */
  reply(text: string, format?: ReplyFormat): Promise<string>;
  /** Like `reply`, for texts that a reader sees as one. If guards change it, the first text holds it all. */
  replyParts(texts: readonly string[], format?: ReplyFormat): Promise<readonly string[]>;
  /** Like `reply`, for a text that streams. JSON is held until it ends. */
  openReply(format?: ReplyFormat): ReplyStream;
  /** Cleans what is shown beside the reply, such as a call's arguments. Undefined if it is blocked. */
  display<Value>(value: Value): Promise<Value | undefined>;
  /** Like `display`, for arguments that are JSON text. Blocked ones become `{}`. */
  displayArguments(text: string): Promise<string>;
  /**
   * Checks every string of a value that is not known to be structural, such as metadata or the rest of a
   * request. Gives the value itself if nothing changes. A blocked string is emptied, or on input throws.
   */
  clean<Value>(value: Value, options?: CleanOptions): Promise<Value>;

  /** Looks up a call that came from the model through `guardReply`. It is forgotten once it pauses or `call` checks it. */
  issued(callId: string): IssuedCall | undefined;
  /** Checks a call. Spends approvals and budgets if the verdict is "run". Under "halt", a refusal is thrown. */
  call<Args>(call: ToolCall<Args>, options?: CallOptions): Promise<CallVerdict<Args>>;
  /**
   * For a hook that asks whether to pause. It spends nothing, so `call` must follow before the tool runs. A
   * guard's inline question is put now, and the store keeps the answer for that `call`, on any run.
   */
  preview<Args>(call: ToolCall<Args>, options?: Pick<CallOptions, "fromModel">): Promise<CallVerdict<Args>>;
  /** Whether a guard has paused a call of this id. */
  paused(callId: string): Promise<boolean>;
  /** Records a "no" that the framework acts on by itself, so that the call cannot be approved later. */
  reject(callId: string, answer?: Omit<PersonAnswer, "approved">): Promise<void>;
  /**
   * Runs a tool's schema so that a token passes where its value would. The result keeps the tokens. If a guard
   * blocks such a call, the error is the refusal. Under "halt", it is thrown.
   */
  parse<T>(
    tool: string,
    args: unknown,
    parse: (args: unknown) => MaybePromise<Parsed<T>>,
  ): Promise<Parsed<T>>;
  /** What the model may read of a tool's result. Only guards see `origin`. */
  result<Value>(call: CallName, value: Value, origin?: ResultOrigin): Promise<ResultVerdict<Value>>;
  /** What the model may be told of an error that a tool threw. */
  thrown(call: CallName, error: unknown, origin?: Pick<ResultOrigin, "args">): Promise<string>;

  /** Traces content that guards cannot read, or throws if the options say so. `what` holds no user text. */
  uninspected(stage: Stage, what: string): void;
}

function merge(context: Context, more: Context): Context {
  const given = Object.entries(more).filter(([, value]) => value !== undefined);
  const both = context.signal && more.signal && context.signal !== more.signal;
  return {
    ...context,
    ...Object.fromEntries(given),
    ...(both && { signal: AbortSignal.any([context.signal, more.signal]) }),
  };
}

async function checkInput<Messages extends readonly Message[]>(scope: Scope, messages: Messages) {
  const result = await scope.runner.checkInput(messages, scope.context);
  if (result.action === "block") throw GuardrailError.from(result, "input");
  reportOpaqueParts(scope, "input", result.value);
  return result.value as Messages;
}

function bind(scope: Scope): GuardedRun {
  const { context } = scope;
  const input: GuardedRun["input"] = (messages) =>
    keepingSignedReasoning(scope, messages, () => checkInput(scope, messages));
  return {
    ...{ [SCOPE]: scope },
    context,
    with: (more) => bind({ ...scope, context: merge(context, more) }),
    input,
    storedInput: (messages) => skippingBlockedTurns(scope, messages, input),
    output: (value) => checkOutput(scope, value),
    reply: (text, format) => checkReply(scope, text, format),
    replyParts: (texts, format) => checkReplyParts(scope, texts, format),
    openReply: (format) => openReply(scope, format),
    display: (value) => forDisplay(scope, value),
    displayArguments: (text) => argumentsForDisplay(scope, text),
    clean: (value, options) => clean(scope, value, options),
    issued: (id) => scope.issued.get(context, id),
    call: (call, options) => checkCall(scope, call, options),
    preview: (call, options) => previewCall(scope, call, options),
    paused: async (id) => (await readPause(scope, id)) !== undefined,
    reject: (id, answer) => rejectCall(scope, id, answer),
    parse: (tool, args, parse) => parseRevealed(scope, tool, args, parse),
    result: (call, value, origin) => checkResult(scope, call, value, origin),
    thrown: (call, error, origin) => checkThrown(scope, call, error, origin),
    uninspected: (stage, what) => uninspected(scope, stage, what),
  };
}

/**
 * Binds a runner to one context, for writing an adapter. Wrong options throw a `TypeError`.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardRun } from "@baluster/core/adapter";
 *
 * const run = guardRun(createRunner({ guards: [] }), { conversationId: "chat-1" });
 * const messages = await run.input([{ role: "user", content: "Hello" }]);
 * const verdict = await run.call({ id: "call-1", name: "search", args: { query: "tea" } });
 * console.log(messages.length, verdict.action);
 * ```
 */
export function guardRun<Deps>(
  runner: Runner<Deps>,
  context: Context<Deps> = {},
  options: AdapterOptions = {},
): GuardedRun {
  if (!isObject(runner) || typeof runner.checkInput !== "function") {
    throw misuse("an adapter takes a runner first: make one with createRunner({ guards })");
  }
  const rules = {
    onBlockedCall: oneOf("tell", "halt"),
    onUninspected: oneOf("report", "block"),
    onConfirmation: FUNCTION,
  };
  checkOptions("adapter", options, rules);
  if (!isObject(context)) throw misuse("adapter: the context must be an object");
  const misplaced = Object.keys(rules).find((option) => option in context);
  if (misplaced) throw misuse(`adapter: "${misplaced}" belongs in the options, which follow the context`);
  return bind({ ...options, runner: runner as Runner, context, issued: new IssuedCalls() });
}
