export type { AdapterOptions } from "@baluster/core/adapter";
export { type JudgeSettings, judgeModel } from "./judge-model.js";
export { type GuardedSettings, withGuards } from "./with-guards.js";
