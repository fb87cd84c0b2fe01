export type { AdapterOptions } from "@baluster/core/adapter";
export { judgeModel } from "./judge-model.js";
export { type ContextSource, type GuardedSettings, withGuards } from "./with-guards.js";
