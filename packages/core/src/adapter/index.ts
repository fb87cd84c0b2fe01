// Code that adapters share. It is here because one adapter may not import another.

export type { PersonAnswer } from "../approvals/pauses.js";
export { Recent } from "../helpers/recent.js";
export type { CallOptions, CallVerdict } from "./calls.js";
export type { CleanOptions } from "./clean.js";
export { type AdapterOptions, type GuardedRun, guardRun } from "./guarded-run.js";
export type { IssuedCall } from "./issued-calls.js";
export { type JudgeModel, type JudgeRequest, judgeInstructions } from "./judge-model.js";
export type { Parsed } from "./parse-revealed.js";
export type { ReplyFormat, ReplyStream } from "./replies.js";
export { type BlockId, type CallEvent, fields, pass, type ReplyEvent } from "./reply/events.js";
export { type GuardedReply, guardReply, type ReplyOptions } from "./reply/guard-reply.js";
export type { Translator } from "./reply/pull-events.js";
export type { CallName, ResultOrigin, ResultVerdict } from "./results.js";
export type { ClientRequest } from "./verdicts.js";
