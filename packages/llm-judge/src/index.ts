export { llmJudge } from "./llm-judge.js";
export type { JudgeModel, JudgeRequest, Verdict, VerdictSchema } from "./model.js";
export type { LlmJudgeOptions } from "./options.js";
export { policies } from "./policies/index.js";
