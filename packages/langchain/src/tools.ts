import type { CallName, GuardedRun } from "@baluster/core/adapter";
import { CallbackManager } from "@langchain/core/callbacks/manager";
import type { ToolCall, ToolMessage } from "@langchain/core/messages";
import { Runnable } from "@langchain/core/runnables";
import { type StructuredTool, ToolInputParsingException } from "@langchain/core/tools";
import { type Command, isGraphBubbleUp, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { decide } from "./approval.js";
import type { Step } from "./step.js";
import { checkOutput, errorMessage } from "./tool-results.js";

type Config = LangGraphRunnableConfig;

export const isRunnableTool = (tool: unknown): tool is StructuredTool => Runnable.isRunnable(tool);

/** Passes what a tool writes to the "custom" stream through the guards, in order. */
function guardWriter(run: GuardedRun, { writer, configurable }: Config) {
  let written = Promise.resolve();
  const guarded = (chunk: unknown) => {
    written = written
      .then(async () => {
        const shown = await run.display(chunk);
        if (shown !== undefined) writer?.(shown);
      })
      // Nobody awaits a write, and after an abort nobody reads it.
      .catch(() => {});
  };
  const config = writer && {
    writer: guarded,
    configurable: { ...configurable, ...(configurable?.writer && { writer: guarded }) },
  };
  return { config, drained: () => written };
}

/** The tool gets no callbacks, as they would show its revealed arguments and its raw result. */
async function announce(run: GuardedRun, tool: StructuredTool, { id, args }: ToolCall, config: Config) {
  const callbacks = CallbackManager.configure(
    config.callbacks,
    undefined,
    config.tags,
    tool.tags,
    config.metadata,
    tool.metadata,
  );
  if (!callbacks?.handlers.length) return undefined;
  const shown = (await run.display(args)) ?? {};
  return callbacks.handleToolStart(
    tool.toJSON(),
    shown,
    undefined,
    undefined,
    undefined,
    undefined,
    tool.name,
    id,
  );
}

/**
 * Stands in for a tool. LangChain tells the model of a tool's error unless the application has a
 * `wrapToolCall` of its own, and `throwsErrors` keeps it so.
 */
export function guardTool(step: Step, tool: StructuredTool, throwsErrors: boolean): StructuredTool {
  async function invoke(written: ToolCall, config: Config): Promise<ToolMessage | Command> {
    const call: CallName = { id: written.id ?? "", name: tool.name };
    const messages = step.takePrompt(call.id);
    const run = step.run.with({ messages, signal: config.signal });
    const verdict = await decide(run, { ...call, args: written.args }, messages !== undefined);
    if (verdict.action !== "run") return errorMessage(call, verdict.message);

    const callbacks = await announce(run, tool, written, config);
    const writer = guardWriter(run, config);
    let output: unknown;
    try {
      // A tool's runtime holds the configuration a second time, as `config`.
      const quiet = { ...config, ...writer.config, callbacks: [] };
      const nested = { ...Object(config).config, ...writer.config, callbacks: [] };
      output = await tool.invoke(
        { ...written, args: verdict.args } as ToolCall,
        { ...quiet, config: nested } as Config,
      );
    } catch (error) {
      const passes = isGraphBubbleUp(error as Error) || config.signal?.aborted;
      const message = passes ? "" : await run.thrown(call, error);
      // A bare copy, as the error's stack and fields may hold anything.
      await callbacks?.handleToolError(passes ? error : new Error(message));
      if (passes) throw error;
      if (!throwsErrors || error instanceof ToolInputParsingException) {
        return errorMessage(call, `Error: ${message}\n Please fix your mistakes.`);
      }
      throw message === Object(error).message ? error : new Error(message, { cause: error });
    } finally {
      await writer.drained();
    }
    const checked = await checkOutput(run, call, output, tool.returnDirect);
    await callbacks?.handleToolEnd(checked);
    return checked;
  }
  return Object.create(tool, { invoke: { value: invoke } });
}
