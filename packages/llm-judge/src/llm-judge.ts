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
import {
  argumentsText,
  type Bounds,
  messagesText,
  questionOf,
  type Subject,
  TooLong,
  valueText,
} from "./subject.js";

const LONGEST_TOOL_NAME = 256;
/** A text of this length is quick to put together, so its refusal can say how many calls it needs. */
const ALWAYS_READ = 250_000;

const decision = (violation: boolean, meta: Meta): Decision<never> =>
  violation ? block("the judge found that the policy is broken", { meta }) : allow({ meta });

function create(given: LlmJudgeOptions, { name = "llmJudge" }: CommonOptions): GuardBody {
  const { model, maxCharacters = 24_000, maxPieces = 8, expiresInMs = 3_600_000, onVerdict } = given;
  const judge = { name, policy: [given.policy].flat().join("\n\n") };

  // This is a block, not a failure. Otherwise padding would get any text past a judge that has `failOpen`.
  const tooLong = (need: string) =>
    block(`the text is too long to judge: ${need}, and maxPieces is ${maxPieces}`, {
      meta: { calls: 0, tooLong: true },
    });

  async function decide(subject: Subject, context: GuardContext): Promise<Decision<never>> {
    const { stage, store, signal } = context;
    if (subject.text.trim() === "") return allow({ meta: { calls: 0 } });
    const pieces = [...piecesOf(subject.text, maxCharacters)];
    if (pieces.length > maxPieces)
      return tooLong(`${subject.text.length} characters need ${pieces.length} calls`);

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

  async function check(read: (bounds: Bounds) => Steps<string>, context: GuardContext, tool?: string) {
    const most = Math.max(maxCharacters * maxPieces, ALWAYS_READ);
    let text: string;
    try {
      text = await pace(read({ limits: context.limits, most }), context);
    } catch (error) {
      if (error instanceof TooLong) return tooLong(`over ${most} characters need more calls`);
      throw error;
    }
    if (context.stage === "input") return decide({ text }, context);
    return decide({ text, tool, question: await pace(questionOf(context), context) }, context);
  }

  return {
    stages: ["input"],
    scope: "turn",
    timeoutMs: 15_000,
    finalOnly: given.finalOnly,
    input: (messages, context) => check((bounds) => messagesText(messages, bounds), context),
    output: (reply, context) => check((bounds) => valueText(reply, bounds), context),
    toolCall: ({ name, args }, context) => check((bounds) => argumentsText(args, bounds), context, name),
    toolResult: ({ name, result }, context) => check((bounds) => valueText(result, bounds), context, name),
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
