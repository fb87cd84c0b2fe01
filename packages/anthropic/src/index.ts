export type { AdapterOptions } from "@baluster/core/adapter";
export { guardTools, type RunCalls } from "./guard-tools.js";
export { type JudgeSettings, judgeModel } from "./judge-model.js";
export { withGuards } from "./with-guards.js";
