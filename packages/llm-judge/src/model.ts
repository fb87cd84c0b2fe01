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

export interface JudgeRequest {
  /** The instructions and the policy. It never holds judged text. */
  readonly system: string;
  /** The judged text, fenced. */
  readonly prompt: string;
  readonly schema: VerdictSchema;
  /** Fires on a timeout, on the caller's abort, and when the answer is no longer needed. */
  readonly signal: AbortSignal;
}

/** Calls a model, and gives its reply: JSON text that fits `schema`. */
export type JudgeModel = (request: JudgeRequest) => string | PromiseLike<string>;

export interface Verdict {
  readonly violation: boolean;
  /** The model's own words. They may quote the judged text. */
  readonly reason: string;
}
