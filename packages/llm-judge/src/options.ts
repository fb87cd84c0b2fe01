import type { GuardContext } from "@baluster/core";
import * as z from "zod/mini";
import type { JudgeModel, Verdict } from "./model.js";

export interface LlmJudgeOptions {
  readonly model: JudgeModel;
  /** What is not allowed, in plain language. A list is judged in one call. */
  readonly policy: string | readonly string[];
  /** The most text to judge in one call, in UTF-16 units. Default: 24,000. */
  readonly maxCharacters?: number;
  /** Text that needs more calls than this is blocked unread. Default: 8. */
  readonly maxPieces?: number;
  /** How long a verdict is kept. Default: one hour. */
  readonly expiresInMs?: number;
  /** Skips the text that a model writes beside a tool call. Default: false. */
  readonly finalOnly?: boolean;
  /** The only place that the model's reason goes, as it may quote the user. What it throws is ignored. */
  readonly onVerdict?: (verdict: Verdict, context: GuardContext) => unknown;
}

const callback = <F>() => z.custom<F>((value) => typeof value === "function", "expected a function");

const atLeast = (least: number) =>
  z.optional(
    z.custom<number>(
      (value) => Number.isSafeInteger(value) && Number(value) >= least,
      `expected a whole number, at least ${least}`,
    ),
  );

function isPolicy(value: unknown): boolean {
  const list = [value].flat();
  return list.length > 0 && list.every((text) => typeof text === "string" && text.trim() !== "");
}

export const options = z.strictObject({
  model: callback<JudgeModel>(),
  policy: z.custom<LlmJudgeOptions["policy"]>(isPolicy, "expected a text, or a list of texts"),
  maxCharacters: atLeast(100),
  maxPieces: atLeast(1),
  expiresInMs: atLeast(1),
  finalOnly: z.optional(z.boolean()),
  onVerdict: z.optional(callback<NonNullable<LlmJudgeOptions["onVerdict"]>>()),
});
