import type { CallName, GuardedRun } from "@baluster/core/adapter";
import { CallbackManager, type CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import type { ToolCall, ToolMessage } from "@langchain/core/messages";
import { type StructuredTool, ToolInputParsingException } from "@langchain/core/tools";
import { type Command, isGraphBubbleUp, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { decide } from "./approval.js";
import { intercepting, withoutCallbacks } from "./callbacks.js";
import { toolErrors } from "./other-middleware.js";
import { checkOutput, errorMessage } from "./tool-results.js";

type Config = LangGraphRunnableConfig;

/** Whether the application runs this tool. A provider's tool has no `invoke`. */
export const isRunnableTool = (tool: unknown): tool is StructuredTool =>
  typeof Object(tool).invoke === "function";

/** Passes what a tool writes to the "custom" stream through the guards, in order. */
function guardWriter(run: GuardedRun, { writer, configurable }: Config) {
  let written = Promise.resolve();
  const guarded = (chunk: unknown) => {
    written = written
      .then(async () => {
        const shown = await run.display(chunk);
        if (shown !== undefined) writer?.(shown);
      })
      // Ignore errors: nothing awaits a write, and after an abort nothing reads the stream.
      .catch(() => {});
  };
  const config = writer && {
    writer: guarded,
    configurable: { ...configurable, ...(configurable?.writer && { writer: guarded }) },
  };
  return { config, drained: () => written };
}

/**
 * Hides revealed arguments and the raw result from the tool's callbacks. The caller sends `listeners` the checked
 * result.
 */
function guardCallbacks(run: GuardedRun, { args }: ToolCall, config: Config) {
  let started: CallbackManagerForToolRun | undefined;
  const callbacks = intercepting(config.callbacks, (listeners) => ({
    async handleToolStart(tool, _input, ...more) {
      const all = listeners();
      // A second start comes from a tool that this one calls.
      if (started || all.handlers.length === 0) return new CallbackManager().handleToolStart(tool, "");
      const real = await all.handleToolStart(tool, (await run.display(args)) ?? {}, ...more);
      started = real;
      return Object.assign(await new CallbackManager().handleToolStart(tool, "", real.runId), {
        async handleToolEvent(event: unknown) {
          const shown = await run.display(event);
          if (shown !== undefined) await real.handleToolEvent(shown);
        },
      });
    },
  }));
  return { callbacks, listeners: () => started };
}

/**
 * Wraps a tool in guards. LangChain passes a tool's error to the model, unless the application has its own
 * `wrapToolCall`, in which case it throws the error. `throwsErrors` selects the same behaviour here.
 */
export function guardTool(
  step: GuardedRun,
  tool: StructuredTool,
  throwsErrors: boolean,
  onInvoke: () => void,
): StructuredTool {
  async function invoke(written: ToolCall, config: Config): Promise<ToolMessage | Command> {
    onInvoke();
    const call: CallName = { id: written.id ?? "", name: tool.name };
    const issued = step.issued(call.id);
    const run = step.with({ messages: issued?.messages, signal: config.signal });
    const verdict = await decide(run, { ...call, args: written.args }, !!issued);
    if (verdict.action !== "run") return errorMessage(call, verdict.message);

    const { callbacks, listeners } = guardCallbacks(run, written, config);
    const writer = guardWriter(run, config);
    let output: unknown;
    try {
      // A tool's runtime holds the configuration a second time, as `config`.
      const nested = { ...Object(config).config, ...writer.config, callbacks: [] };
      const inner = { ...config, ...writer.config, callbacks, config: nested } as Config;
      output = await withoutCallbacks(inner, () =>
        tool.invoke({ ...written, args: verdict.args } as ToolCall, inner),
      );
    } catch (error) {
      const passes = isGraphBubbleUp(error as Error) || config.signal?.aborted;
      const message = passes ? "" : await run.thrown(call, error, { args: verdict.args });
      // Pass on only the checked message, because the error's stack and fields are unchecked.
      await listeners()?.handleToolError(passes ? error : new Error(message));
      if (passes) throw error;
      if (!throwsErrors || error instanceof ToolInputParsingException) {
        return errorMessage(call, `Error: ${message}\n Please fix your mistakes.`);
      }
      toolErrors.add(Object(error));
      throw message === Object(error).message ? error : new Error(message, { cause: error });
    } finally {
      await writer.drained();
    }
    const checked = await checkOutput(run, { ...call, args: verdict.args }, output, tool.returnDirect);
    await listeners()?.handleToolEnd(checked);
    return checked;
  }
  return Object.create(tool, { invoke: { value: invoke } });
}
