import { type CommonOptions, defineGuard, type Guard, type GuardBody } from "@baluster/core";
import { customMeasure } from "./custom-measure.js";
import { type LengthLimitOptions, options } from "./options.js";
import { run, stageLimit } from "./stage-limit.js";
import { unitMeasure } from "./unit-measure.js";
import { UNITS } from "./units/index.js";

function create({ unit = "codePoints", count, action, ...limits }: LengthLimitOptions): GuardBody {
  const measure = count ? customMeasure(count) : unitMeasure(UNITS[unit]);
  const [input, output, toolResult] = [limits.input, limits.output, limits.toolResult].map((limit) =>
    limit === undefined ? undefined : stageLimit(limit, measure, action === "truncate"),
  );
  const byStage = { input, output, toolResult, toolCall: undefined };
  return {
    scope: "turn",
    direct: true,
    input: input && ((messages, context) => run(input.messages(messages, context), context)),
    output: output && ((value, context) => run(output.value(value), context)),
    toolResult: toolResult && ((whole, context) => run(toolResult.result(whole), context)),
    stream: (context) => byStage[context.stage]?.stream(context),
  };
}

/**
 * Blocks or truncates text past a limit. Input, replies and tool results each have their own.
 *
 * @example
 * ```ts
 * import { lengthLimit } from "@baluster/length-limit";
 *
 * lengthLimit({ input: 8000 });
 * lengthLimit({ output: 200, unit: "words", action: "truncate" });
 * ```
 */
export const lengthLimit: (options: LengthLimitOptions & CommonOptions) => Guard = defineGuard({
  name: "lengthLimit",
  options,
  create,
});
