export type { AdapterOptions } from "@baluster/core/adapter";
export { type JudgeSettings, judgeModel } from "./judge-model.js";
export { moderationScore } from "./moderation-score.js";
export { guardToolRunner } from "./tools/guard-tool-runner.js";
export { guardTools, type RunCalls } from "./tools/guard-tools.js";
export { withGuards } from "./with-guards.js";
