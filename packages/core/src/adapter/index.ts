// What adapters share, and may not take from each other.
export type { CallOptions, CallVerdict } from "./calls.js";
export { type AdapterOptions, type GuardedRun, guardRun } from "./guarded-run.js";
export { type JudgeModel, type JudgeRequest, judgeInstructions } from "./judge-model.js";
export type { Parsed } from "./parse-revealed.js";
export type { PersonAnswer } from "./pauses.js";
export { Recent } from "./recent.js";
export type { ReplyFormat, ReplyStream } from "./replies.js";
export type { CallName, ResultVerdict } from "./results.js";
