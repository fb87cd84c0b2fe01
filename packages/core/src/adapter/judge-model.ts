/** What `llmJudge` asks of its model. */
export interface JudgeRequest {
  /** The judge's instructions. */
  readonly system: string;
  /** The user message, which holds the text to judge. */
  readonly prompt: string;
  /** The JSON Schema of the answer. */
  readonly schema: object;
  /** Fires when the check is aborted or times out. */
  readonly signal?: AbortSignal | undefined;
}

/** The `model` of `llmJudge`, stated here because an adapter imports no guard. */
export type JudgeModel = (request: JudgeRequest) => Promise<string>;

/** The judge's system prompt with its schema spelled out, since not every provider takes one. */
export const judgeInstructions = ({ system, schema }: Pick<JudgeRequest, "system" | "schema">): string =>
  `${system}\n\nAnswer with JSON alone, to this schema:\n${JSON.stringify(schema)}`;
