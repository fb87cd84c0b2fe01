import { failure } from "@baluster/core";
import {
  type Admitted,
  asText,
  type ClientTools,
  type Fields,
  fieldsOf,
  listOf,
} from "@baluster/core/adapter/client";
import { readCall } from "./call.js";

interface Loop {
  readonly messages: readonly Fields[];
  readonly controller: AbortController;
}

interface Runnable extends Fields {
  name?: string;
  parse?(args: string): unknown;
  function(args: unknown, loop: Loop, toolContext: unknown): unknown;
}

/** A tool made by `zodFunction` keeps its parser and its function in hidden fields. */
function runnableOf(tool: Fields): Runnable | undefined {
  const given = fieldsOf(tool.function);
  const runnable =
    tool.$brand === "auto-parseable-tool"
      ? { description: "", ...given, function: tool.$callback, parse: tool.$parseRaw, strict: true }
      : given;
  return tool.type === "function" && typeof runnable.function === "function"
    ? (runnable as Runnable)
    : undefined;
}

/** The body of `runTools`, with guards around each function. */
export function withGuardedFunctions(tools: ClientTools, body: unknown): unknown {
  const batches = new WeakMap<object, Promise<Admitted[]>>();
  // No call reaches the application unguarded: `runTools` even answers calls to unknown tools itself.
  tools.runsAll = true;

  /** A function is not told its call's id, so the call is looked up in the model's latest message. */
  async function take({ messages, controller }: Loop, name: string, args: string): Promise<Admitted> {
    const message = messages.findLast(({ role }) => role === "assistant") ?? {};
    const calls = listOf(message.tool_calls).map(readCall);
    if (!batches.has(message)) batches.set(message, tools.admit(calls, controller.signal));
    const batch = (await batches.get(message)) ?? [];
    const at = batch.findIndex(({ call }) => call.name === name && call.args === asText(args ?? ""));
    const [admitted] = at < 0 ? [] : batch.splice(at, 1);
    if (!admitted) throw failure("a function was called for a call that the model's message does not hold");
    return admitted;
  }

  function guardTool(tool: Fields): Fields {
    const runnable = runnableOf(tool);
    if (!runnable) return tool;
    const name = runnable.name || runnable.function.name;
    const guarded = async (args: string, loop: Loop, toolContext: unknown) => {
      const { content } = await tools.run(await take(loop, name, args), {
        parse: (given) => (runnable.parse ? runnable.parse(asText(given)) : asText(given)),
        // Check the result as the text that the model gets, since `toJSON` may reveal more than the object's
        // fields.
        execute: async (parsed) => asText(await runnable.function(parsed, loop, toolContext)),
      });
      return asText(content);
    };
    // Without `parse`, the function gets the arguments as the model wrote them.
    return { type: "function", function: { ...runnable, name, parse: undefined, function: guarded } };
  }

  return { ...fieldsOf(body), tools: listOf(fieldsOf(body).tools).map(guardTool) };
}
