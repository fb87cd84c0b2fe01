import { misuse } from "../../contract/error.js";
import type { Message, ToolCall } from "../../contract/values.js";
import { Recent } from "../../helpers/recent.js";
import { parseArguments } from "../../helpers/tools.js";
import type { GuardedRun } from "../guarded-run.js";
import { SCOPE, type Scope } from "../scope.js";
import { asText, fieldsOf, isFields } from "./json.js";
import { type Admitted, type CallOutcome, type ClientTool, runCall } from "./run-call.js";

function parseJsonArguments(given: unknown): unknown {
  const args = parseArguments(given);
  if (!args) throw new Error("The tool did not run: its arguments must be one JSON object.");
  return args;
}

/**
 * The arguments that this client gave the application for a call. A history alone cannot tell them, as it may hold
 * tokens where the tool got values. If it shows another call under this id, nothing is known.
 */
function argumentsGiven(run: GuardedRun, id: string, shown: Partial<ToolCall> | undefined) {
  const { issued, context }: Scope = Object(run)[SCOPE];
  const given = issued.handedOut(context, id);
  if (!given || (shown && (shown.name !== given.name || asText(shown.args) !== asText(given.args))))
    return {};
  return { args: given.args };
}

/** The state that one guarded client's requests and tools share. */
export class ClientTools {
  /** The tools whose calls are checked when they run, and so not when the model makes them. */
  readonly guarded = new Set<string>();
  /** Whether no call is handed to the application, whatever its tool. */
  runsAll = false;
  readonly #run: GuardedRun;
  /** By call id. A request that continues what the provider has stored repeats neither name nor prompt. */
  readonly #calls = new Recent<string, { readonly name: string; readonly run: GuardedRun }>();
  /** By the run of one request, the calls of its reply that guarded tools will run. */
  readonly #replies = new WeakMap<GuardedRun, ToolCall[]>();
  /** By call id, the results that guards have seen. */
  readonly #results = new Recent<string, string>();

  constructor(run: GuardedRun) {
    this.#run = run;
  }

  /** Notes a call of the model's, and says who runs it. `tool` is the name that it has in `guarded`. */
  called(run: GuardedRun, call: ToolCall, tool = call.name): "guarded" | "caller" {
    this.#calls.set(call.id, { name: call.name, run });
    if (!this.runsAll && !this.guarded.has(tool)) return "caller";
    if (!this.#replies.get(run)?.push(call)) this.#replies.set(run, [call]);
    return "guarded";
  }

  /** A call and the others of its reply. Undefined if that reply did not come through this client. */
  callsBeside(callId: string): readonly ToolCall[] | undefined {
    const run = this.#calls.get(callId)?.run;
    return run && this.#replies.get(run);
  }

  /** The prompt that led to a call, for a request that holds the call's result alone. */
  promptBefore(callId: unknown): readonly Message[] {
    return this.#calls.get(callId as string)?.run.context.messages ?? [];
  }

  /**
   * Checks a result in a request, unless guards have seen it: the application may have run the tool itself.
   * `call` is what the request says of its call.
   */
  async sentResult(
    run: GuardedRun,
    id: string,
    call: Partial<ToolCall> | undefined,
    content: unknown,
    isError = false,
  ): Promise<unknown> {
    if (content === undefined || this.#results.get(id) === asText(content)) return content;
    const name = call?.name ?? this.#calls.get(id)?.name;
    if (name === undefined) run.uninspected("toolResult", "the name of the tool that a result comes from");
    const verdict = await run.result({ id, name: name ?? "" }, content, {
      ...argumentsGiven(run, id, call),
      isError,
    });
    return verdict.action === "pass" ? verdict.value : verdict.message;
  }

  /** Readies the calls of one reply. If one waits for a person this throws, so none of them runs. */
  async admit(calls: readonly ToolCall[], signal?: AbortSignal): Promise<Admitted[]> {
    const batch: Admitted[] = [];
    for (const call of calls) {
      const issued = this.#run.issued(call.id);
      const fromModel = issued?.name === call.name && asText(issued.args) === asText(call.args);
      const run = this.#run.with({ messages: issued?.messages, signal });
      // Refuse any edit, even one that no guard would ask about: the person approved the call that they saw.
      const mustHavePaused = !fromModel && (await run.paused(call.id));
      batch.push({ call, run, options: { fromModel, mustHavePaused }, alone: calls.length === 1 });
    }
    let waiting: Error | undefined;
    for (const { call, run, options } of batch.length > 1 ? batch : []) {
      const verdict = await run.preview(call, options);
      if (verdict.action === "ask") waiting ??= verdict.error;
    }
    if (waiting) throw waiting;
    return batch;
  }

  /** Checks a call, runs it, and checks its result. */
  async run(admitted: Admitted, tool: ClientTool): Promise<CallOutcome> {
    const outcome = await runCall(admitted, tool);
    this.#results.set(admitted.call.id, asText(outcome.content));
    return outcome;
  }

  /**
   * Guards the functions of a loop that the application writes, and gives what runs the calls of one reply.
   * A call that is `freeText` gives its function a string, and any other an object.
   */
  functions(
    functions: Readonly<Record<string, (args: never) => unknown>>,
  ): (calls: readonly (ToolCall & { freeText?: boolean })[]) => Promise<CallOutcome[]> {
    if (!isFields(functions) || Object.values(functions).some((one) => typeof one !== "function")) {
      throw misuse("guardTools takes functions by name, such as { refund }");
    }
    const byName = new Map(Object.entries(functions));
    for (const name of byName.keys()) this.guarded.add(name);
    return async (calls) => {
      const known = calls.filter(({ name }) => byName.has(name));
      const batch = await this.admit(known.map(({ id, name, args }) => ({ id, name, args })));
      const running = batch.map((admitted, at) =>
        this.run(admitted, {
          parse: known[at]?.freeText ? asText : parseJsonArguments,
          // Check the text that the model gets, because `toJSON` can output text that is not in an object's fields.
          execute: async (args) => asText(await byName.get(admitted.call.name)?.(args as never)),
          describe: (error) => asText(fieldsOf(error).message ?? error ?? "unknown error"),
        }),
      );
      // Wait for all tools, so that none is still running when another call halts the run.
      await Promise.allSettled(running);
      const outcomes = new Map((await Promise.all(running)).map((outcome, at) => [known[at], outcome]));
      return calls.map(
        (call) => outcomes.get(call) ?? { content: "There is no tool of this name.", isError: true },
      );
    };
  }
}
