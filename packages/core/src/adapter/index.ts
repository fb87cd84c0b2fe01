// What adapters share, and may not take from each other.
export type { CallOptions, CallVerdict } from "./calls.js";
export type { CleanOptions } from "./clean.js";
// For clients that are built as those of OpenAI and Anthropic are.
export { cleanInPlace, Draft, deltaEvents, type Slot } from "./client/draft.js";
export { cleanError } from "./client/errors.js";
export {
  type ClientApi,
  type GuardedClient,
  guardClient,
  guardedClientOf,
  withGuardErrors,
} from "./client/guarded-client.js";
export { asText, type Fields, fieldsOf, isFields, listOf, textOf, wordOf } from "./client/json.js";
export type { CheckedRequest, Exchange, Route } from "./client/route.js";
export type { Admitted, ClientTool } from "./client/run-call.js";
export type { ClientTools } from "./client/tools.js";
export { type AdapterOptions, type GuardedRun, guardRun } from "./guarded-run.js";
export type { IssuedCall } from "./issued-calls.js";
export { type JudgeModel, type JudgeRequest, judgeInstructions } from "./judge-model.js";
export { type GuardedModelCall, guardModelCall } from "./language-model/model-call.js";
export { Refusals } from "./language-model/refusals.js";
export type { ModelHost, ModelParams, ModelPart, ModelResult } from "./language-model/types.js";
export type { Parsed } from "./parse-revealed.js";
export type { PersonAnswer } from "./pauses.js";
export { Recent } from "./recent.js";
export type { PartOf } from "./relay/pieces.js";
export { type DeltaShape, ReplyRelay, type WholeText } from "./relay/relay.js";
export type { ReplyFormat, ReplyStream } from "./replies.js";
export { type BlockId, type CallEvent, fields, pass, type ReplyEvent } from "./reply/events.js";
export { type GuardedReply, guardReply, type ReplyOptions } from "./reply/guard-reply.js";
export type { Translator } from "./reply/pull-events.js";
export type { CallName, ResultVerdict } from "./results.js";
export type { ClientRequest } from "./verdicts.js";
