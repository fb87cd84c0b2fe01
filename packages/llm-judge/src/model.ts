/** The JSON Schema of a verdict. It is flat and requires every field, as providers' strict modes ask. */
export type VerdictSchema = {
  type: "object";
  properties: {
    violation: { type: "boolean"; description: string };
    reason: { type: "string"; description: string };
  };
  required: string[];
  additionalProperties: false;
};

/** What a `JudgeModel` sends to its model. */
export interface JudgeRequest {
  /** The instructions and the policy. It never holds judged text. */
  readonly system: string;
  /** The judged text, between tags that it cannot close. */
  readonly prompt: string;
  /** The shape that the reply must have. Pass it on if your provider has structured output. */
  readonly schema: VerdictSchema;
  /** Fires on a timeout, on the caller's abort, and when the answer is no longer needed. */
  readonly signal: AbortSignal;
}

/** Calls a model, and gives its reply: JSON text that fits `schema`. */
export type JudgeModel = (request: JudgeRequest) => string | PromiseLike<string>;

/** The model's answer about one text. */
export interface Verdict {
  /** Whether the text breaks the policy. */
  readonly violation: boolean;
  /** The model's own words. They may quote the judged text. */
  readonly reason: string;
}
