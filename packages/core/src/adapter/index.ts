// What adapters share, and may not take from each other.
export type { CallOptions, CallVerdict } from "./calls.js";
export { type AdapterOptions, type GuardedRun, guardRun } from "./guarded-run.js";
export type { JudgeModel, JudgeRequest } from "./judge-model.js";
export type { Parsed } from "./parse-revealed.js";
export type { PersonAnswer } from "./pauses.js";
export { Recent } from "./recent.js";
export type { ReplyFormat, ReplyStream } from "./replies.js";
export type { ResultVerdict } from "./results.js";
