import { answer } from "../approvals/answers.js";
import { pending } from "../approvals/pending.js";
import { sendAudit, sendTrace } from "../audit/send.js";
import { auditedStream, auditResult } from "../audit/verdicts.js";
import type { Context } from "../contract/context.js";
import { GuardrailError } from "../contract/error.js";
import { checkOptions, FUNCTION, oneOf, POSITIVE } from "../contract/options.js";
import type { Result } from "../contract/result.js";
import { isObject, isPromise, type Message, type Stage, type ToolCall } from "../contract/values.js";
import { giveBack } from "../spending/give-back.js";
import { forget } from "../state/forget.js";
import { memoryStore } from "../state/memory-store.js";
import { copy } from "../text/containers.js";
import { admit, runGuards } from "./check.js";
import { readLimits } from "./limits.js";
import { type LinkOptions, openStream } from "./open-stream.js";
import { pullStream } from "./pull-stream.js";
import { type Outcome, type PreviewOptions, Run, type Setup } from "./run.js";
import type { Runner, RunnerOptions } from "./runner.js";
import { showError } from "./show-error.js";
import { planSteps } from "./steps.js";
import { checkToolCall, setUpCalls } from "./tool-call.js";
import { watchedStore } from "./wait.js";

function setUp<Deps>(options: RunnerOptions<Deps>): Setup {
  checkOptions("createRunner", options, {
    guards: ["a list of guards", Array.isArray],
    store: ["a store", (store) => isObject(store) && !!store.get && !!store.compareAndSet],
    storeTimeoutMs: POSITIVE,
    queueTimeoutMs: POSITIVE,
    giveBackWithinMs: POSITIVE,
    onTrace: FUNCTION,
    onAudit: FUNCTION,
    limits: ["an object", isObject],
    paths: oneOf("names", "positions"),
  });
  const { guards, store = memoryStore(), storeTimeoutMs = 2000, onTrace, onAudit, limits = {} } = options;
  return {
    steps: planSteps(guards),
    store: watchedStore(store, storeTimeoutMs),
    storeTimeoutMs,
    limits: readLimits(limits),
    paths: options.paths,
    onTrace,
    onAudit,
  };
}

/**
 * Makes a runner, which puts values through a list of guards. Make one when the program starts, and share it:
 * what differs between requests goes in each check's context. Wrong options throw a `TypeError` at once.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const result = await runner.checkInput("Mail ada@example.com");
 * console.log(result.action === "block" ? result.userMessage : result.value);
 * ```
 */
export function createRunner<Deps = unknown>(options: RunnerOptions<Deps>): Runner<Deps> {
  const setup = setUp(options);
  const calls = setUpCalls(setup, options);

  function decide<T>(run: Run, value: T): Promise<Result<T>> {
    const refusal = admit(run, value);
    if (!isPromise(refusal)) return proceed(run, value, refusal);
    return Promise.resolve(refusal).then((measured) => proceed(run, value, measured));
  }

  function proceed<T>(run: Run, value: T, refusal: Outcome<never> | undefined): Promise<Result<T>> {
    if (refusal) return Promise.resolve(run.refuse("limits", refusal));
    return run.stage === "toolCall"
      ? checkToolCall(run, calls, value as T & ToolCall)
      : runGuards(run, value);
  }

  function check<T>(
    stage: Stage,
    value: T,
    context: Context = {},
    preview?: PreviewOptions,
  ): Promise<Result<T>> {
    try {
      const run = new Run(setup, stage, context, preview);
      if (!setup.onAudit) return decide(run, value);
      if ((stage === "toolCall" || stage === "toolResult") && isObject(value)) {
        run.tool = { id: value.id, name: value.name } as Run["tool"];
      }
      return decide(run, value).then((result) => auditResult(run, result));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  async function pass<T>(stage: Stage, value: T, context: Context): Promise<T> {
    const result = await check(stage, value, context);
    if (result.action === "block" || result.action === "confirm") throw GuardrailError.from(result, stage);
    return result.value;
  }

  function open(context: Context = {}, options: LinkOptions = {}) {
    const { makeLink: _internal, ...given } = options;
    checkOptions("stream", given, { stage: oneOf("input", "output", "toolResult"), onFindings: FUNCTION });
    const run = new Run(setup, options.stage ?? "output", context);
    const stream = openStream(run, options);
    return setup.onAudit ? auditedStream(run, stream) : stream;
  }

  // The casts restore what the stages guarantee: a value keeps its shape, and only calls are pending.
  return {
    checkInput: (input, context) => check("input", input, context) as never,
    checkOutput: (output, context) => check("output", output, context) as never,
    checkToolCall: (call, context) => check("toolCall", call, context),
    previewToolCall: (call, context, options) =>
      check("toolCall", call, context, { ask: options?.ask === true }),
    giveBack: (call, context = {}) => giveBack(setup, calls, call, context),
    checkToolResult: (result, context) => check("toolResult", result, context) as never,
    approve: (id, { by } = {}, context = {}) => answer(setup, id, context, { state: "approved", by }),
    reject: (id, { by, reason } = {}, context = {}) =>
      answer(setup, id, context, { state: "rejected", by, reason }),
    pending: (context = {}, options = {}) => pending(setup.store, context, options),
    async forget(target, { by } = {}) {
      const counts = await forget(setup.store, target);
      const { userId, conversationId } = target;
      sendAudit(setup, { type: "erasure", by, counts }, { userId, conversationId });
      return counts;
    },
    stream: (chunks, context, options) => pullStream(chunks, open(context, options), context?.signal),
    openStream: open,
    wrap:
      (fn) =>
      async (input, context = {}) => {
        const checked = await pass("input", input, context);
        const messages: readonly Message[] =
          typeof checked === "string"
            ? [...(context.messages ?? []), { role: "user", content: checked }]
            : checked;
        return (await pass("output", await fn(checked, context), { ...context, messages })) as never;
      },
    wrapTool:
      (name, fn) =>
      async (args, context = {}): Promise<never> => {
        const id = context.toolCallId ?? "";
        const call = await pass("toolCall", { id, name, args }, context);
        // A copy, as the tool may change its arguments.
        const origin = { id, name, args: copy(call.args) ?? {} };
        let result: unknown;
        try {
          result = await fn(call.args, context);
        } catch (error) {
          await showError(new Run(setup, "toolResult", context), origin, error);
          throw error;
        }
        return (await pass("toolResult", { ...origin, result, isError: false }, context)).result as never;
      },
    store: setup.store,
    report: (entry, context = {}) => sendTrace(setup, entry, context),
  };
}
