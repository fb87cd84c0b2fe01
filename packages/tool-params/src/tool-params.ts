import {
  allow,
  block,
  type Decision,
  defineGuard,
  type GuardContext,
  type GuardFactory,
  type Path,
  type ToolCall,
} from "@baluster/core";
import {
  anyCaseToolMatcher,
  argumentReadingsInSteps,
  hasMoreValuesInSteps,
  pace,
  type Steps,
  toolMatcher,
} from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { type Check, firstViolation, type Violation } from "./check.js";
import { compileTool } from "./compile.js";
import type { ToolRules } from "./parameter-rule.js";

/** The options of `toolParams`. */
export interface ToolParamsOptions {
  /** Rules by tool name or glob. Every entry that matches a call applies to it, whatever the name's case. */
  readonly tools: Readonly<Record<string, ToolRules>>;
  /** What happens to a tool that no entry matches. Here case counts. Default: "allow". */
  readonly unlisted?: "allow" | "block";
  /** The most fields and list items, at all levels together, in a call to a tool that has rules. Default: 250,000. */
  readonly maxValues?: number;
}

const TOOL_NAME = /^[\w.:/-]{1,128}$/;

const options = z.strictObject({
  tools: z.record(z.string(), z.custom<ToolRules>()),
  unlisted: z.optional(z.enum(["allow", "block"])),
  maxValues: z.optional(z.int().check(z.positive())),
});

const pathText = (path: Path): string =>
  path.map((step, at) => (typeof step === "number" ? `[${step}]` : at > 0 ? `.${step}` : step)).join("");

/** The name comes from the model and may hold anything, so it is shown only if it looks like a tool's. */
const shownName = (name: string, otherwise: string): string => (TOOL_NAME.test(name) ? name : otherwise);

function refusal(tool: string, { path, rule, problem }: Violation): Decision<never> {
  const argument = pathText(path);
  const subject = argument ? `argument "${argument}"` : "the set of arguments";
  return block(`${tool}: ${subject} ${problem} (rule: ${rule})`, { meta: { tool, argument, rule } });
}

interface Entry {
  readonly tool: string;
  readonly check: Check;
}

function* judge(
  { name, args }: ToolCall,
  entries: readonly [Entry, ...Entry[]],
  maxValues: number,
  context: GuardContext,
): Steps<Decision<never> | undefined> {
  const refuseAll = (rule: string, problem: string) =>
    refusal(shownName(name, entries[0].tool), { path: [], rule, problem });
  if (yield* hasMoreValuesInSteps(args, maxValues)) {
    return refuseAll("size", `holds more than the limit of ${maxValues} values (maxValues)`);
  }
  const readings = yield* argumentReadingsInSteps(args);
  if (!readings)
    return refuseAll("shape", "must be one JSON object, at most 128 levels deep, with no key repeated");

  return yield* firstViolation(readings, (reading) => {
    const known = { ...context, tool: name, args: reading };
    return firstViolation(entries, function* ({ tool, check }) {
      const violation = yield* check(reading, known);
      return violation && refusal(shownName(name, tool), violation);
    });
  });
}

/**
 * Blocks a tool call whose arguments break a rule, with a reason that lets the model correct it.
 *
 * @example
 * ```ts
 * import { range, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { refund: { amount: range({ min: 0, max: 1000 }), currency: ["EUR", "USD"] } } });
 * ```
 */
export const toolParams: GuardFactory<ToolParamsOptions> = /* @__PURE__ */ defineGuard({
  name: "toolParams",
  options,
  create({ tools, unlisted = "allow", maxValues = 250_000 }) {
    const names = Object.keys(tools);
    const listed = names.map(toolMatcher);
    const entries = names.flatMap((tool) => {
      const check = compileTool(tools[tool], `tools.${tool}`);
      return check ? [{ tool, check, covers: anyCaseToolMatcher(tool, names) }] : [];
    });

    return {
      toolCall(call, context) {
        if (unlisted === "block" && !listed.some((matches) => matches(call.name))) {
          const tool = shownName(call.name, "this tool");
          const meta = { tool, rule: "unlisted" };
          return block(`${tool} is not on the list of allowed tools (rule: unlisted)`, { meta });
        }
        const [first, ...more] = entries.filter(({ covers }) => covers(call.name));
        return first ? pace(judge(call, [first, ...more], maxValues, context), context) : allow();
      },
    };
  },
});
