import { allow, block, type CommonOptions, confirm, defineGuard, type GuardFactory } from "@baluster/core";
import { parseArguments } from "@baluster/core/toolkit";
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

function doubtsAbout(conversation: Conversation, tool: Tool, written: unknown): Doubts[] {
  const args = parseArguments(written);
  if (tool.listed && args) return tool.effects.map((effect) => judgeEffect(conversation, effect, args));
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
 * toolFlow({
 *   tools: {
 *     get_contacts: {},
 *     read_inbox: { untrusted: true, trustFields: ["id"] },
 *     send_email: { effect: "send", destinations: ["to", "cc"], content: ["subject", "body"] },
 *   },
 * });
 */
export const toolFlow: GuardFactory<ToolFlowOptions> = /* @__PURE__ */ defineGuard({
  name: NAME,
  options,
  create({ tools, action = "confirm", ask, expiresInMs, ttlMs = THIRTY_DAYS_MS }, common) {
    checkCommon(common);
    const { name = NAME, mode, roles } = common;
    const findTool = toolFinder(tools);
    const conversations = new Conversations(name, ttlMs, mode === "shadow");
    // A person's "no" must hold even if the destination has come to be trusted since.
    const mayHaveAsked = action === "confirm";

    return {
      // Calls are judged with tokens revealed, so origins are learnt before tokens are made.
      first: true,
      direct: true,

      input: (messages, context) =>
        conversations.update(context, (conversation) =>
          readHistory(conversation, [...(context.messages ?? []), ...messages], findTool, roles),
        ),

      toolResult: (result, context) =>
        conversations.update(context, (conversation) => {
          if (result.providerExecuted) readResult(conversation, UNLISTED, result);
          else readResult(conversation, findTool(result.name), result);
        }),

      async toolCall(call, context) {
        const tool = findTool(call.name);
        if (tool.listed && tool.effects.length === 0) return allow();
        const conversation = await conversations.load(context);
        if (context.messages) readHistory(conversation, context.messages, findTool, roles);
        if (!conversation.untrusted) return allow({ mayHaveAsked });

        const doubts = doubtsAbout(conversation, tool, call.args);
        noteCall(conversation, call.args, doubts);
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
