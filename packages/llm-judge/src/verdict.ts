import { failure } from "@baluster/core";
import { parseArguments } from "@baluster/core/toolkit";
import type { Verdict, VerdictSchema } from "./model.js";

/** A new one for each call, since some clients rewrite the schema that they are given. */
export const verdictSchema = (): VerdictSchema => ({
  type: "object",
  properties: {
    violation: { type: "boolean", description: "True if the text breaks the policy." },
    reason: { type: "string", description: "One short sentence that says why, or empty." },
  },
  required: ["violation", "reason"],
  additionalProperties: false,
});

/** The whole reply must be the verdict: one found amid prose could be a quotation of the judged text. */
export function readVerdict(reply: unknown): Verdict {
  if (typeof reply !== "string") throw failure('option "model" must give the reply as a string');
  const text = reply.trim();
  if (text === "") throw failure("the judge's reply is empty");
  // A repeated key is refused: text quoted in the reason could otherwise add a second "violation" field.
  const fields = parseArguments(/^```(?:json)?(.+)```$/is.exec(text)?.[1] ?? text);
  if (!fields) throw failure("the judge's reply is not one JSON object: it may be prose, or cut off");
  const { violation, reason } = fields;
  if (typeof violation !== "boolean" || typeof reason !== "string") {
    throw failure('the judge\'s reply needs a boolean "violation" and a string "reason"');
  }
  return { violation, reason };
}
