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
 * The runner turns whatever a tool throws into a result for the model, by reading its message. So an error
 * that must end the run is thrown from there.
 */
const endingTheRun = (error: GuardrailError): Error =>
  Object.defineProperty(new Error(), "message", {
    get() {
      throw error;
    },
  });

/** The guards around the tools of one runner. */
class RunnerTools {
  /** The runner's messages. */
  history: () => unknown = () => [];
  readonly #tools: ClientTools;
  readonly #ToolError: ToolErrorClass;
  readonly #guarded = new WeakSet<object>();
  /** By call id, the calls of its reply, until the call is run. */
  readonly #batches = new Map<string, Promise<Admitted[]>>();

  constructor({ tools, plain }: GuardedClient<Anthropic>) {
    this.#tools = tools;
    this.#ToolError = Object(plain.beta.messages.constructor).ToolError;
  }

  /** A tool without `run` is the application's to run, so its calls are checked as they are handed out. */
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
      // Without `parse`, `run` gets the input as the model wrote it. A toolset's takes its context first.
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
          // The runner knows which other errors of a toolset end the run. The rest are checked when they are sent.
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

  /** The runner starts each call by itself, but none may run while another of its reply waits for a person. */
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

/** Gives a `toolRunner` that guards each tool, whenever that is added. */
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
