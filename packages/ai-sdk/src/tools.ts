import { GuardrailError } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { parseArguments } from "@baluster/core/toolkit";
import {
  asSchema,
  type Experimental_ToolCallerTool,
  jsonSchema,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
} from "ai";
import { answerTo } from "./approval.js";
import type { PartOf } from "./model-types.js";
import type { Session } from "./session.js";

type Options = ToolExecutionOptions<unknown>;
type Execute = (input: unknown, options: Options) => unknown;

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value;

/** Runs a tool that has been cleared. A withheld result becomes an error, so that outputs keep their type. */
function runTool(run: GuardedRun, call: { id: string; name: string }, start: () => unknown): unknown {
  const rethrow = async (error: unknown): Promise<never> => {
    throw new Error(await run.thrown(call, error));
  };
  async function pass(output: unknown) {
    const verdict = await run.result(call, output);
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

function guardExecute(session: Session, name: string, execute: Execute): Execute {
  const start = (run: GuardedRun, args: unknown, options: Options) =>
    runTool(run.with({ signal: options.abortSignal }), { id: options.toolCallId, name }, () =>
      execute(args, options),
    );

  /** For a call that has not been through `toolApproval`: it was replaced, or another tool made the call. */
  async function checkAndStart(input: unknown, options: Options): Promise<unknown> {
    const { toolCallId: id, messages, abortSignal: signal } = options;
    const answer = answerTo(id, messages);
    let run: GuardedRun;
    let verdict: Awaited<ReturnType<GuardedRun["call"]>>;
    try {
      run = (await session.runFor(id, messages, !!answer)).with({ signal });
      verdict = await run.call({ id, name, args: input }, { answer, fromModel: !answer });
    } catch (error) {
      // The SDK hands a tool's error to the model and goes on, so the next model call throws it.
      if (GuardrailError.is(error)) session.refused.set(id, error);
      throw error;
    }
    if (verdict.action !== "run") throw new Error(verdict.message);
    let result = start(run, verdict.args, options);
    if (isAsyncIterable(result)) for await (const output of result) result = output;
    return result;
  }

  return (input, options) => {
    const cleared = session.takeCleared(options.messages, options.toolCallId, input);
    return cleared ? start(cleared.run, cleared.args, options) : checkAndStart(input, options);
  };
}

/** A call with a token can be blocked while its schema is read, and there the SDK swallows any error. */
export async function haltIfRefused(session: Session, run: GuardedRun, call: PartOf<"tool-call">) {
  const { validate } = asSchema<unknown>(session.tool(call.toolName)?.inputSchema);
  const args = parseArguments(call.input);
  if (!validate || !args) return;
  await run.parse(call.toolName, args, validate).catch((error: unknown) => {
    if (GuardrailError.is(error)) throw error;
  });
}

export function guardTool(session: Session, name: string, tool: ToolSet[string]): Tool {
  const changes: Record<string, unknown> = {};
  const schema = asSchema<unknown>(tool.inputSchema);
  const { validate } = schema;
  if (validate) {
    changes.inputSchema = jsonSchema(() => schema.jsonSchema, {
      validate: (input) => session.run.parse(name, input, validate),
    });
  }
  if (tool.execute) changes.execute = guardExecute(session, name, (tool.execute as Execute).bind(tool));
  const caller = (tool as Partial<Experimental_ToolCallerTool>).experimental_toolCaller;
  if (caller?.type === "local") {
    const bind = (tools: ToolSet) => guardTool(session, name, caller.bind(tools));
    changes.experimental_toolCaller = { ...caller, bind };
  }
  // By descriptors, since the SDK marks some tools with fields that a spread would drop.
  return Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
