export interface JudgeRequest {
  readonly system: string;
  readonly prompt: string;
  /** The JSON Schema of the answer. */
  readonly schema: object;
  readonly signal?: AbortSignal | undefined;
}

/** The `model` of `llmJudge`, stated here because an adapter imports no guard. */
export type JudgeModel = (request: JudgeRequest) => Promise<string>;
