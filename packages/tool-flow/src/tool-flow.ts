import { allow, block, type CommonOptions, confirm, defineGuard, type GuardFactory } from "@baluster/core";
import { pace, parseArgumentsInSteps, type Steps } from "@baluster/core/toolkit";
import { type Doubts, judgeEffect, noteCall } from "./judge/judge-effect.js";
import { readHistory } from "./learn/history.js";
import { readResult } from "./learn/results.js";
import { options, type ToolFlowOptions } from "./options.js";
import type { Conversation } from "./state/conversation.js";
import { Conversations } from "./state/conversations.js";
import { type Tool, toolFinder, UNLISTED } from "./tools.js";

const NAME = "toolFlow";
const THIRTY_DAYS_MS = 30 * 24 * 60 * 60 * 1000;

/** Refuses the common options that would leave the guard blind, or let a model or a tool speak for the user. */
function checkCommon({ stages, scope, phase, roles }: CommonOptions): void {
  const problem =
    (stages &&
      !(stages.includes("toolCall") && stages.includes("toolResult")) &&
      '"stages" needs toolCall and toolResult') ||
    (scope === "turn" && '"scope" must be "all"') ||
    (phase === "rewrite" && '"phase" must be "check"') ||
    (roles?.some((role) => /^(?:assistant|model|tool|function)$/.test(role)) &&
      '"roles" cannot name a model or a tool');
  if (problem) throw new TypeError(`[baluster] ${NAME}: option ${problem}`);
}

function* doubtsAbout(conversation: Conversation, tool: Tool, written: unknown): Steps<Doubts[]> {
  const args = yield* parseArgumentsInSteps(written, conversation);
  if (tool.listed && args) {
    const doubts: Doubts[] = [];
    for (const effect of tool.effects) doubts.push(yield* judgeEffect(conversation, effect, args));
    return doubts;
  }
  const reason = tool.listed
    ? "the arguments are not one JSON object"
    : "nothing is known of what this tool does";
  return [{ reasons: [reason], destinations: [], links: [] }];
}

/**
 * Bounds what prompt injection can do. Once a conversation has read an untrusted result, a call with an effect waits
 * for a person unless its destinations, links and targets came from the user or from a trusted tool.
 *
 * @example
 * ```ts
 * import { toolFlow } from "@baluster/tool-flow";
 *
 * toolFlow({
 *   tools: {
 *     get_contacts: {},
 *     read_inbox: { untrusted: true, trustFields: ["id"] },
 *     send_email: { effect: "send", destinations: ["to", "cc"], content: ["subject", "body"] },
 *   },
 * });
 * ```
 */
export const toolFlow: GuardFactory<ToolFlowOptions> = /* @__PURE__ */ defineGuard({
  name: NAME,
  options,
  create({ tools, action = "confirm", ask, expiresInMs, ttlMs = THIRTY_DAYS_MS }, common) {
    checkCommon(common);
    const { name = NAME, mode, roles } = common;
    const findTool = toolFinder(tools);
    const conversations = new Conversations(name, ttlMs, mode === "shadow");
    // The runner then looks for an earlier rejection, which holds even if the destination has become trusted since.
    const mayHaveAsked = action === "confirm";

    return {
      // Calls are judged with their real values, so this guard must read messages before pii replaces those.
      first: true,
      direct: true,

      input: (messages, context) =>
        conversations.update(context, (conversation) =>
          readHistory(conversation, [...(context.messages ?? []), ...messages], findTool, roles),
        ),

      toolResult: (result, context) =>
        conversations.update(context, (conversation) =>
          readResult(conversation, result.providerExecuted ? UNLISTED : findTool(result.name), result),
        ),

      async toolCall(call, context) {
        const tool = findTool(call.name);
        if (tool.listed && tool.effects.length === 0) return allow();
        const conversation = await conversations.load(context);
        if (context.messages)
          await pace(readHistory(conversation, context.messages, findTool, roles), context);
        if (!conversation.untrusted) return allow({ mayHaveAsked });

        const doubts = await pace(doubtsAbout(conversation, tool, call.args), context);
        await pace(noteCall(conversation, call.args, doubts), context);
        // The runner makes these writes only if the call is let through.
        const writes = conversation.writes();
        const reasons = new Set(doubts.flatMap((each) => each.reasons));
        if (reasons.size === 0) return allow({ writes, mayHaveAsked });
        const reason = `the conversation has read untrusted text, and ${[...reasons].join(", and ")}`;
        return action === "block" ? block(reason) : confirm(reason, { writes, ask, expiresInMs });
      },
    };
  },
});
