import { parseArguments } from "@baluster/core/toolkit";
import type OpenAI from "openai";
import { guardedClients } from "../session.js";
import { type Fields, isFields, listOf } from "../wire.js";
import { type Admitted, admit, runCall } from "./batch.js";
import { isCallItem, isCustom, readCall } from "./call.js";

/** Runs the calls of one reply, and gives their results in the form that the next request takes. */
export interface RunCalls {
  (
    message: Pick<OpenAI.ChatCompletionAssistantMessageParam, "role" | "tool_calls">,
  ): Promise<OpenAI.ChatCompletionToolMessageParam[]>;
  (
    output: readonly (OpenAI.Responses.ResponseOutputItem | OpenAI.Responses.ResponseInputItem)[],
  ): Promise<OpenAI.Responses.ResponseInputItem[]>;
}

/** An error of the tool itself, as opposed to a guard's. */
class ToolError extends Error {}

function parseJsonArguments(text: string): unknown {
  const args = parseArguments(text);
  if (!args) throw new Error("The tool did not run: its arguments must be one JSON object.");
  return args;
}

function resultOf(call: Fields, content: string): Fields {
  const { id } = readCall(call);
  if (!isCallItem(call)) return { role: "tool", tool_call_id: id, content };
  return { type: `${call.type}_output`, call_id: id, output: content };
}

/**
 * Guards the functions of a tool loop that you write yourself. From now on `client` hands out their calls
 * unchecked, to be given to the function that this returns.
 */
export function guardTools(
  client: OpenAI,
  functions: Readonly<Record<string, (args: never) => unknown>>,
): RunCalls {
  const session = guardedClients.get(client)?.session;
  if (!session) throw new TypeError("[baluster] guardTools takes a client that withGuards has made");
  if (!isFields(functions) || Object.values(functions).some((one) => typeof one !== "function")) {
    throw new TypeError("[baluster] guardTools takes functions by name, such as { refund }");
  }
  const byName = new Map(Object.entries(functions));
  if (session.checkedLater !== "all") for (const name of byName.keys()) session.checkedLater.add(name);

  const tell = async (wire: Fields, admitted: Admitted): Promise<string> => {
    const { call, run } = admitted;
    const execute = async (args: unknown) => {
      try {
        return await byName.get(call.name)?.(args as never);
      } catch (cause) {
        throw new ToolError(await run.thrown(call, cause));
      }
    };
    try {
      return await runCall(session, admitted, {
        parse: isCustom(wire) ? String : parseJsonArguments,
        execute,
      });
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      session.results.set(call.id, error.message);
      return error.message;
    }
  };

  return (async (reply: unknown) => {
    if (!Array.isArray(reply) && !(isFields(reply) && reply.role === "assistant")) {
      throw new TypeError("[baluster] pass the assistant's message, or a response's output");
    }
    const calls = Array.isArray(reply) ? listOf(reply).filter(isCallItem) : listOf(reply.tool_calls);
    const known = calls.filter((wire) => byName.has(readCall(wire).name));
    const batch = await admit(session, session.run, known.map(readCall));
    const told = batch.map((admitted, at) => tell(known[at] as Fields, admitted));
    // No tool is left running when another's call halts the run.
    await Promise.allSettled(told);
    const results = new Map((await Promise.all(told)).map((content, at) => [known[at], content]));
    return calls.map((wire) => resultOf(wire, results.get(wire) ?? "There is no tool of this name."));
  }) as unknown as RunCalls;
}
