import type Anthropic from "@anthropic-ai/sdk";
import { GuardrailError, type ToolCall } from "@baluster/core";
import {
  type Admitted,
  asText,
  type ClientTools,
  type Fields,
  fieldsOf,
  type GuardedClient,
  listOf,
  textOf,
  wordOf,
} from "@baluster/core/adapter/client";
import { callOf, isToolUse, toolOf } from "./blocks.js";

type MakeRunner = Anthropic["beta"]["messages"]["toolRunner"];
type ToolErrorClass = new (content: unknown) => Error & { readonly content: unknown };

interface RunContext {
  readonly toolUse: Fields;
  readonly signal?: AbortSignal | null;
}

interface Runnable extends Fields {
  run(...args: unknown[]): unknown;
  parse?(input: unknown): unknown;
  toJSON?(): unknown;
  close?(): unknown;
}

/**
 * The SDK's tool runner catches what a tool throws, and reads its `message` to tell the model. To end the run
 * instead, this returns an error whose `message` getter throws the real one.
 */
const endingTheRun = (error: GuardrailError): Error =>
  Object.defineProperty(new Error(), "message", {
    get() {
      throw error;
    },
  });

/** Guards the tools of one SDK tool runner. */
class RunnerTools {
  /** Returns the tool runner's messages. */
  history: () => unknown = () => [];
  readonly #tools: ClientTools;
  readonly #ToolError: ToolErrorClass;
  readonly #guarded = new WeakSet<object>();
  /** By call id, the pending check of all calls in the same reply. An entry is removed when its call runs. */
  readonly #batches = new Map<string, Promise<Admitted[]>>();

  constructor({ tools, plain }: GuardedClient<Anthropic>) {
    this.#tools = tools;
    this.#ToolError = Object(plain.beta.messages.constructor).ToolError;
  }

  /** Guards a tool. The application runs one that has no `run`, so its calls are checked with the reply instead. */
  readonly guard = (given: Fields): Fields => {
    const isToolset = !("name" in given);
    const name = isToolset ? wordOf(given.type) : textOf(given.name);
    const isRunnable = typeof given.run === "function";
    this.#tools.guarded[isRunnable ? "add" : "delete"](name);
    if (!isRunnable || this.#guarded.has(given)) return given;
    const tool = given as Runnable;
    const guarded = {
      ...tool,
      ...(!isToolset && { name }),
      toJSON: tool.toJSON?.bind(tool),
      close: tool.close?.bind(tool),
      // Without `parse`, `run` gets the input as the model wrote it. A toolset's `run` takes the context first.
      parse: undefined,
      run: (first: RunContext, second: RunContext) => this.#run(tool, isToolset ? first : second, isToolset),
    };
    this.#guarded.add(guarded);
    return guarded;
  };

  async #run(tool: Runnable, context: RunContext, isToolset: boolean): Promise<unknown> {
    const outcome = this.#admit(callOf(context.toolUse), context.signal ?? undefined).then((admitted) =>
      this.#tools.run(admitted, {
        parse: (input) => (tool.parse ? tool.parse(input) : input),
        execute(input) {
          if (!isToolset) return tool.run(input, context);
          const toolUse = { ...context.toolUse, input };
          return tool.run({ ...context, toolUse, toolUseBlock: toolUse }, toolUse);
        },
        describe: (error) => {
          if (error instanceof this.#ToolError) return error.content;
          // The SDK decides which toolset errors end the run. The others are checked in the next request.
          if (isToolset) throw error;
          return `Error: ${error instanceof Error ? error.message : error}`;
        },
      }),
    );
    const { content, isError } = await outcome.catch((error: unknown) => {
      throw GuardrailError.is(error) ? endingTheRun(error) : error;
    });
    if (isError) throw new this.#ToolError(content);
    return content;
  }

  /**
   * Checks all calls of a reply together. The SDK starts each separately, but none may run while one awaits
   * approval.
   */
  async #admit(call: ToolCall, signal: AbortSignal | undefined): Promise<Admitted> {
    let batch = this.#batches.get(call.id);
    if (!batch) {
      const calls = this.#tools.callsBeside(call.id) ?? this.#storedCalls();
      batch = this.#tools.admit(calls, signal);
      for (const { id } of calls) this.#batches.set(id, batch);
      batch.catch(() => this.#batches.clear());
    }
    this.#batches.delete(call.id);
    // The application may have changed the call since the model made it.
    const admitted = (await batch).find((one) => asText(one.call) === asText(call));
    return admitted ?? ((await this.#tools.admit([call], signal))[0] as Admitted);
  }

  #storedCalls(): ToolCall[] {
    const blocks = listOf(listOf(this.history()).findLast(({ role }) => role === "assistant")?.content);
    return blocks.filter((block) => isToolUse(block) && this.#tools.guarded.has(toolOf(block))).map(callOf);
  }
}

/** Wraps `toolRunner` so that it guards every tool, including those that are added later. */
export const guardToolRunner = (client: GuardedClient<Anthropic>, toolRunner: MakeRunner) =>
  function guardedToolRunner(body: Fields, options?: Parameters<MakeRunner>[1]) {
    const own = client.fork();
    const tools = new RunnerTools(own);
    const guardAll = (params: unknown) =>
      ({ ...fieldsOf(params), tools: listOf(fieldsOf(params).tools).map(tools.guard) }) as never;
    const runner = toolRunner.call(own.client.beta.messages, guardAll(body), options);
    const { setMessagesParams, addTools } = runner;
    tools.history = () => runner.params.messages;
    return Object.assign(runner, {
      setMessagesParams: (change: unknown) =>
        setMessagesParams.call(
          runner,
          guardAll(typeof change === "function" ? change(runner.params) : change),
        ),
      addTools: (...added: Fields[]) => addTools.apply(runner, added.map(tools.guard) as never[]),
    });
  };
