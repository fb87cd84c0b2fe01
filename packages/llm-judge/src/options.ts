import type { GuardContext } from "@baluster/core";
import * as z from "zod/mini";
import type { JudgeModel, Verdict } from "./model.js";

/** The options of `llmJudge`. */
export interface LlmJudgeOptions {
  /** The function that calls your model. Several adapters export a `judgeModel` that makes one. */
  readonly model: JudgeModel;
  /** What is not allowed, in plain language. A list is judged in one call. */
  readonly policy: string | readonly string[];
  /** The most text to judge in one call, in UTF-16 units. Default: 24,000. */
  readonly maxCharacters?: number;
  /** Text that needs more calls than this is blocked unread. Default: 8. */
  readonly maxPieces?: number;
  /** How long a verdict is stored, so that a conversation's text is not judged twice. Default: one hour. */
  readonly expiresInMs?: number;
  /** Skips the text that a model writes beside a tool call. Default: false. */
  readonly finalOnly?: boolean;
  /** Gets each verdict with the model's reason, which may quote the user and so goes nowhere else. What it throws is ignored. */
  readonly onVerdict?: (verdict: Verdict, context: GuardContext) => unknown;
}

const callback = <F>() => z.custom<F>((value) => typeof value === "function", "expected a function");

function atLeast(least: number) {
  const problem = `expected a whole number, at least ${least}`;
  return z.optional(z.int(problem).check(z.gte(least, problem)));
}

const NOT_A_POLICY = "expected a text, or a list of texts";
const text = z.string(NOT_A_POLICY).check(z.regex(/\S/, NOT_A_POLICY));

export const options = z.strictObject({
  model: callback<JudgeModel>(),
  policy: z.union([text, z.readonly(z.array(text).check(z.minLength(1, NOT_A_POLICY)))], NOT_A_POLICY),
  maxCharacters: atLeast(100),
  maxPieces: atLeast(1),
  expiresInMs: atLeast(1),
  finalOnly: z.optional(z.boolean()),
  onVerdict: z.optional(callback<NonNullable<LlmJudgeOptions["onVerdict"]>>()),
});
