import { GuardrailError, type ToolCall } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import {
  asSchema,
  type Experimental_ToolCallerTool,
  jsonSchema,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
} from "ai";
import { answerTo, guardNeedsApproval } from "./approval.js";
import type { Outcome, Session } from "./session.js";

type Options = ToolExecutionOptions<unknown>;
type Execute = (input: unknown, options: Options) => unknown;

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value;

/**
 * Runs a tool whose call has passed, and checks its results. A withheld result is thrown, so outputs keep their
 * type.
 */
function runTool(run: GuardedRun, { args, ...call }: ToolCall, start: () => unknown): unknown {
  const rethrow = async (error: unknown): Promise<never> => {
    throw new Error(await run.thrown(call, error, { args }));
  };
  async function pass(output: unknown) {
    const verdict = await run.result(call, output, { args, isError: Object(output).isError === true });
    if (verdict.action === "pass") return verdict.value;
    throw new Error(verdict.message, { cause: verdict.error });
  }
  async function* caught(outputs: AsyncIterable<unknown>) {
    try {
      yield* outputs;
    } catch (error) {
      await rethrow(error);
    }
  }
  async function* passEach(outputs: AsyncIterable<unknown>) {
    for await (const output of caught(outputs)) yield await pass(output);
  }
  try {
    const returned = start();
    return isAsyncIterable(returned) ? passEach(returned) : Promise.resolve(returned).then(pass, rethrow);
  } catch (error) {
    return rethrow(error);
  }
}

function guardExecute(session: Session, name: string, tool: Tool): Execute {
  function start(outcome: Outcome, options: Options): unknown {
    if ("refusal" in outcome) throw new Error(outcome.refusal);
    options.abortSignal?.throwIfAborted();
    const run = outcome.run.with({ signal: options.abortSignal });
    return runTool(run, { id: options.toolCallId, name, args: outcome.args }, () =>
      tool.execute?.(outcome.args, options),
    );
  }

  /**
   * Checks a call that has no saved verdict: its input was replaced, SDK 6 is resuming, or another tool made the
   * call.
   */
  async function check(args: unknown, options: Options): Promise<Outcome> {
    const { toolCallId: id, messages, abortSignal: signal } = options;
    const answer = answerTo(id, messages);
    // In SDK 6 only a guard or the tool's `needsApproval` can pause a call, so without the latter a guard did.
    const mustHavePaused = !!answer && "experimental_context" in options && !tool.needsApproval;
    try {
      const run = (await session.runFor(id, messages, !!answer)).with({ signal });
      const verdict = await run.call({ id, name, args }, { answer, fromModel: !answer, mustHavePaused });
      if (verdict.action === "run") return { args: verdict.args, run };
      return { refusal: await session.refusals.record(run, id, verdict) };
    } catch (error) {
      if (!GuardrailError.is(error)) throw error;
      // The SDK would pass a thrown error to the model and continue, so the next model call throws it instead.
      session.refusals.recent.set(id, error);
      return { refusal: error.userMessage };
    }
  }

  async function checkAndStart(input: unknown, options: Options): Promise<unknown> {
    let result = start(await check(input, options), options);
    if (isAsyncIterable(result)) for await (const output of result) result = output;
    return result;
  }

  return (input, options) => {
    const outcome = session.take(options.messages, options.toolCallId, input);
    return outcome ? start(outcome, options) : checkAndStart(input, options);
  };
}

/** Copies a tool, with guards on its approval hook, its schema and its `execute`. */
export function guardTool(session: Session, name: string, tool: ToolSet[string]): Tool {
  const changes: Record<string, unknown> = { needsApproval: guardNeedsApproval(session, name, tool) };
  const schema = asSchema<unknown>(tool.inputSchema);
  const { validate } = schema;
  if (validate) {
    changes.inputSchema = jsonSchema(() => schema.jsonSchema, {
      validate: (input) => session.run.parse(name, input, validate),
    });
  }
  if (tool.execute) changes.execute = guardExecute(session, name, tool);
  const caller = (tool as Partial<Experimental_ToolCallerTool>).experimental_toolCaller;
  if (caller?.type === "local") {
    const bind = (tools: ToolSet) => guardTool(session, name, caller.bind(tools));
    changes.experimental_toolCaller = { ...caller, bind };
  }
  // Copy property descriptors, because the SDK marks some tools with fields that a spread would drop.
  return Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
