import { GuardrailError } from "@baluster/core";
import type { CallVerdict, GuardedRun } from "@baluster/core/adapter";
import {
  attachClientToolSearchExecutor,
  type FunctionTool,
  getClientToolSearchExecutor,
  type HostedTool,
  type RunContext,
  type Tool,
} from "@openai/agents";
import { copyTool, runsGuardedAgent } from "./agent-tools.js";
import { copyOf, type Guarding } from "./guarding.js";

type Details = Parameters<FunctionTool["invoke"]>[2];

/** A verdict, or the error that halts the run. */
type Outcome = CallVerdict | { readonly action: "halt"; readonly error: GuardrailError };

async function outcomeOf(verdict: Promise<CallVerdict>): Promise<Outcome> {
  try {
    return await verdict;
  } catch (error) {
    if (GuardrailError.is(error)) return { action: "halt", error };
    throw error;
  }
}

/** `toolNamespace` keeps the namespace under a symbol that the SDK does not export. */
function namespaceOf(tool: object): string | undefined {
  const key = Object.getOwnPropertySymbols(tool).find(
    ({ description }) => description === "functionToolNamespace",
  );
  return key && Reflect.get(tool, key);
}

/** A tool's name, with its namespace if it has one. */
export function qualifiedName(tool: { readonly name: string }): string {
  const namespace = namespaceOf(tool);
  return namespace ? `${namespace}.${tool.name}` : tool.name;
}

/** The SDK finds the approval of a tool in a namespace only by its internal key. */
function approvalName(tool: { readonly name: string }): string {
  const namespace = namespaceOf(tool);
  return namespace ? JSON.stringify(["namespaced", namespace, tool.name]) : tool.name;
}

/**
 * Parses arguments as the tool will, so that JSON with a repeated key cannot give guards and the tool different
 * values.
 */
function parse(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

/**
 * Whether a result is a failure. The SDK's default `errorFunction` turns an error into text, known only by its
 * wording.
 */
const reportsFailure = (output: unknown): boolean =>
  typeof output === "string"
    ? output.startsWith("An error occurred while running the tool.")
    : Object(output).isError === true;

class GuardedTool {
  /** By run and call id, the verdict that `needsApproval` reached, for the `invoke` that follows. */
  readonly #settled = new WeakMap<RunContext, Map<string, { json: string; outcome: Outcome }>>();

  constructor(
    readonly guarding: Guarding,
    readonly tool: FunctionTool,
  ) {}

  #runFor(id: string): GuardedRun {
    return this.guarding.run.with({ messages: this.guarding.run.issued(id)?.messages });
  }

  /**
   * Where a call comes from. One from stored state must match the call that paused, even if its answer is no longer
   * stored.
   */
  async #origin(id: string) {
    const fromModel = !!this.guarding.run.issued(id);
    return { fromModel, mustHavePaused: !fromModel && (await this.guarding.run.paused(id)) };
  }

  async needsApproval(runContext: RunContext, args: unknown, id = ""): Promise<boolean> {
    const { tool } = this;
    const run = this.#runFor(id);
    const call = { id, name: tool.name, args };
    const origin = await this.#origin(id);
    let outcome = await outcomeOf(run.preview(call, origin));
    let pauses = outcome.action === "ask";
    if (outcome.action === "run") {
      pauses = await tool.needsApproval(runContext, outcome.args as never, id);
      // Spend nothing yet: the tool's own guardrails may change or stop the call, or a nested run may be resuming.
      if (!pauses && (tool.inputGuardrails?.length || runsGuardedAgent(tool))) return false;
      // Spend now, so that the second of two parallel calls can still pause if a budget asks for confirmation.
      if (!pauses) outcome = await outcomeOf(run.call(call, origin));
    }
    if (pauses || outcome.action === "ask") return true;
    const settled = this.#settled.get(runContext) ?? new Map();
    this.#settled.set(runContext, settled.set(id, { json: JSON.stringify(args), outcome }));
    return false;
  }

  async #check(run: GuardedRun, runContext: RunContext, id: string, args: unknown, details: Details) {
    const settled = this.#settled.get(runContext)?.get(id);
    this.#settled.get(runContext)?.delete(id);
    if (details?.resumeState && runsGuardedAgent(this.tool)) return { action: "run", args } as const;
    // A refusal holds even if the arguments have changed since, because the tool's own `needsApproval` was skipped.
    if (settled && (settled.outcome.action !== "run" || settled.json === JSON.stringify(args))) {
      return settled.outcome;
    }
    const approved = runContext.isToolApproved({ toolName: approvalName(this.tool), callId: id });
    const answer = approved ? { approved } : undefined;
    return outcomeOf(run.call({ id, name: this.tool.name, args }, { ...(await this.#origin(id)), answer }));
  }

  /**
   * Tells the model of a refusal. A tool with an output schema cannot return plain text, so, as for the SDK's own
   * rejections, this uses its `errorFunction` or else halts the run.
   */
  #tell(runContext: RunContext, message: string, error: GuardrailError, details: Details) {
    const { outputSchema, errorFunction } = this.tool;
    if (!outputSchema) return message;
    if (errorFunction) return errorFunction(runContext, new Error(message, { cause: error }), details);
    this.guarding.halt(runContext, error);
    return message;
  }

  async invoke(runContext: RunContext, input: string, details: Details): Promise<unknown> {
    const { guarding, tool } = this;
    const call = { id: details?.toolCall?.callId ?? crypto.randomUUID(), name: tool.name };
    const run = this.#runFor(call.id).with({ signal: details?.signal });
    const args = parse(input);
    const outcome = await this.#check(run, runContext, call.id, args, details);
    guarding.invoked.set(call.id, true);
    if (outcome.action === "halt") {
      guarding.halt(runContext, outcome.error);
      return outcome.error.userMessage;
    }
    if (outcome.action !== "run") return this.#tell(runContext, outcome.message, outcome.error, details);

    let output: unknown;
    try {
      const checked = args === input && outcome.args === input ? input : JSON.stringify(outcome.args);
      const invoke = async () => tool.invoke(runContext, checked, details);
      output = await (runsGuardedAgent(tool) ? guarding.nested(runContext, invoke) : invoke());
    } catch (error) {
      if (details?.signal?.aborted) throw error;
      // The error ends the run, and the SDK copies its text into the exported trace.
      const message = await run.thrown(call, error, { args: outcome.args });
      throw message === Object(error).message ? error : new Error(message, { cause: error });
    }
    const result = await run.result(call, output, {
      args: outcome.args,
      isError: reportsFailure(output),
    });
    return result.action === "pass"
      ? result.value
      : this.#tell(runContext, result.message, result.error, details);
  }
}

/** Guards the tools that a client-side tool search adds during a run. */
function guardSearch(guarding: Guarding, tool: HostedTool): Tool {
  const search = getClientToolSearchExecutor(tool);
  if (!search) return tool;
  return guarding.once(tool, () =>
    attachClientToolSearchExecutor(copyOf(tool), async (asked) =>
      [(await search(asked)) ?? []].flat().map((found) => guardTool(guarding, found)),
    ),
  );
}

/** Returns a guarded copy of a tool. The final check is in `invoke`, after approval and the tool's own guardrails. */
export function guardTool(guarding: Guarding, tool: Tool): Tool {
  if (tool.type === "hosted_tool") return guardSearch(guarding, tool);
  if (tool.type !== "function") return tool;
  return guarding.once(tool, () => {
    const guarded = new GuardedTool(guarding, tool);
    return Object.assign(copyTool(tool), {
      needsApproval: guarded.needsApproval.bind(guarded),
      invoke: guarded.invoke.bind(guarded),
    });
  });
}
