import {
  allow,
  block,
  type CommonOptions,
  type Decision,
  defineGuard,
  type Guard,
  type GuardBody,
  type GuardContext,
  type Meta,
} from "@baluster/core";
import { pace, type Steps } from "@baluster/core/toolkit";
import { ask } from "./ask.js";
import { keep, recall, verdictKey } from "./kept-verdicts.js";
import { type LlmJudgeOptions, options } from "./options.js";
import { abridge, piecesOf } from "./pieces.js";
import { promptFor, systemFor } from "./prompt.js";
import { argumentsText, messagesText, questionOf, type Subject, valueText } from "./subject.js";

const LONGEST_TOOL_NAME = 256;

const decision = (violation: boolean, meta: Meta): Decision<never> =>
  violation ? block("the judge found that the policy is broken", { meta }) : allow({ meta });

function create(given: LlmJudgeOptions, { name = "llmJudge" }: CommonOptions): GuardBody {
  const { model, maxCharacters = 24_000, maxPieces = 8, expiresInMs = 3_600_000, onVerdict } = given;
  const judge = { name, policy: [given.policy].flat().join("\n\n") };

  async function decide(subject: Subject, context: GuardContext): Promise<Decision<never>> {
    const { stage, store, signal } = context;
    if (subject.text.trim() === "") return allow({ meta: { calls: 0 } });
    const pieces = [...piecesOf(subject.text, maxCharacters)];
    // This is a block, not a failure. Otherwise padding would get any text past a judge that has `failOpen`.
    if (pieces.length > maxPieces) {
      return block(
        `the text is too long to judge: ${subject.text.length} characters need ${pieces.length} calls, ` +
          `and maxPieces is ${maxPieces}`,
        { meta: { calls: 0, tooLong: true } },
      );
    }

    const key = await verdictKey(judge, subject, context);
    const kept = key === undefined ? undefined : await recall(store, key);
    if (kept !== undefined) return decision(kept, { calls: 0, kept: true });

    const question = abridge(subject.question ?? "", maxCharacters);
    const tool = abridge(subject.tool ?? "", LONGEST_TOOL_NAME);
    const prompts = pieces.map((text, at) => promptFor({ question, tool, text }, at, pieces.length));
    const { violation, reason } = await ask(model, systemFor(judge.policy, stage), prompts, signal);
    signal?.throwIfAborted();
    (async () => onVerdict?.({ violation, reason }, context))().catch(() => {});

    if (key !== undefined && !context.dryRun) {
      const written = keep(store, key, violation, expiresInMs);
      // A store that is slow or down must not turn a violation into a failure, which `failOpen` would let through.
      if (violation) written.catch(() => {});
      else await written;
    }
    return decision(violation, { calls: prompts.length });
  }

  async function decideAnswer(reading: Steps<string>, context: GuardContext, tool?: string) {
    const text = await pace(reading, context);
    return decide({ text, tool, question: await pace(questionOf(context.messages), context) }, context);
  }

  return {
    stages: ["input"],
    scope: "turn",
    timeoutMs: 15_000,
    finalOnly: given.finalOnly,
    input: async (messages, context) =>
      decide({ text: await pace(messagesText(messages), context) }, context),
    output: (reply, context) => decideAnswer(valueText(reply), context),
    toolCall: ({ name, args }, context) => decideAnswer(argumentsText(args), context, name),
    toolResult: ({ name, result }, context) => decideAnswer(valueText(result), context, name),
  };
}

/**
 * Asks a model of yours whether a text or a tool call breaks a plain-language policy.
 *
 * @example
 * ```ts
 * import { type JudgeModel, llmJudge, policies } from "@baluster/llm-judge";
 *
 * declare const model: JudgeModel;
 * llmJudge({ model, policy: [policies.harmfulContent, policies.offTopic("orders and returns")] });
 * ```
 */
export const llmJudge: (options: LlmJudgeOptions & CommonOptions) => Guard = /* @__PURE__ */ defineGuard({
  name: "llmJudge",
  options,
  create,
});
