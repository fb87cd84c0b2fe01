import { allow, block, type Decision, defineGuard, type GuardFactory, type Path } from "@baluster/core";
import { parseArguments, toolMatcher } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { firstViolation, type Violation } from "./check.js";
import { compileTool } from "./compile.js";
import type { ToolRules } from "./parameter-rule.js";

export interface ToolParamsOptions {
  /** Rules by tool name or glob. Every entry that matches a call applies to it. */
  readonly tools: Readonly<Record<string, ToolRules>>;
  /** What happens to a tool that no entry matches. Default: "allow". */
  readonly unlisted?: "allow" | "block";
}

const TOOL_NAME = /^[\w.:/-]{1,128}$/;

const options = z.strictObject({
  tools: z.record(z.string(), z.custom<ToolRules>()),
  unlisted: z.optional(z.enum(["allow", "block"])),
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

/** Blocks a tool call whose arguments break a rule, with a reason that lets the model correct it. */
export const toolParams: GuardFactory<ToolParamsOptions> = /* @__PURE__ */ defineGuard({
  name: "toolParams",
  options,
  create({ tools, unlisted = "allow" }) {
    const entries = Object.entries(tools).map(([tool, rules]) => ({
      tool,
      matches: toolMatcher(tool),
      check: compileTool(rules, `tools.${tool}`),
    }));

    return {
      toolCall(call, context) {
        const applying = entries.filter(({ matches }) => matches(call.name));
        if (applying.length === 0 && unlisted === "block") {
          const tool = shownName(call.name, "this tool");
          const meta = { tool, rule: "unlisted" };
          return block(`${tool} is not on the list of allowed tools (rule: unlisted)`, { meta });
        }
        const ruled = applying.find(({ check }) => check);
        if (!ruled) return allow();
        const args = parseArguments(call.args);
        if (!args) {
          const problem = "must be one JSON object, at most 128 levels deep, with no key repeated";
          return refusal(shownName(call.name, ruled.tool), { path: [], rule: "shape", problem });
        }
        const known = { ...context, tool: call.name, args };
        return firstViolation(applying, async ({ tool, check }) => {
          const violation = await check?.(args, known);
          return violation && refusal(shownName(call.name, tool), violation);
        });
      },
    };
  },
});
