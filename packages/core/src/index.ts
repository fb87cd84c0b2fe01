export type { OpenRequest, PendingOptions } from "./approvals/pending.js";
export type { ConfirmationRequest } from "./approvals/request.js";
export type { AuditEvent, AuditListener } from "./audit/event.js";
export type { TraceListener } from "./audit/send.js";
export type { Context, GuardContext } from "./contract/context.js";
export type {
  Allow,
  Answer,
  Block,
  Confirm,
  Decision,
  Evidence,
  GuardReturn,
  Transform,
} from "./contract/decision.js";
export { allow, block, confirm, transform } from "./contract/decision.js";
export type { GuardDefinition, GuardFactory, SchemaIssue, StandardSchema } from "./contract/define-guard.js";
export { defineGuard } from "./contract/define-guard.js";
export { failure, GuardrailError, type GuardrailErrorDetails } from "./contract/error.js";
export type {
  Check,
  CommonOptions,
  Guard,
  GuardBody,
  GuardList,
  GuardStream,
  StreamStep,
} from "./contract/guard.js";
export { messageText } from "./contract/messages.js";
export {
  allowIf,
  blockIf,
  inputGuard,
  outputGuard,
  toolCallGuard,
  toolResultGuard,
} from "./contract/plain-guards.js";
export type { Blocked, Passed, Pending, Result, TraceEntry } from "./contract/result.js";
export type {
  Finding,
  MaybePromise,
  Message,
  Meta,
  Path,
  Stage,
  ToolCall,
  ToolResult,
} from "./contract/values.js";
export { defineRule, type Rule, type RuleDefinition, type RuleFactory } from "./helpers/define-rule.js";
export { createRunner } from "./runner/create-runner.js";
export type { Limits } from "./runner/limits.js";
export type { OpenStream, StreamOptions } from "./runner/open-stream.js";
export type { Chunks, GuardedStream } from "./runner/pull-stream.js";
export type { PreviewOptions } from "./runner/run.js";
export type { Runner, RunnerOptions } from "./runner/runner.js";
export type { StreamFindings } from "./runner/stream-link.js";
export {
  type EncryptedStore,
  type EncryptedStoreOptions,
  encryptedStore,
} from "./state/encryption/encrypted-store.js";
export type { ReencryptReport } from "./state/encryption/reencrypt.js";
export type { ForgetTarget } from "./state/forget.js";
export { type MemoryStore, memoryStore } from "./state/memory-store.js";
export type { Store, StoreWrite } from "./state/store.js";
export type { FindAll } from "./text/find-all.js";
export { type Folded, type FoldOptions, fold } from "./text/fold.js";
export { STRUCTURAL_FIELDS } from "./text/message-fields.js";
export type { Holder, Place } from "./text/place.js";
export type { SegmentPlace } from "./text/segments.js";
export type { Progress, Settling, StreamFinder } from "./text/stream-finder.js";
export { type BatchGuardOptions, type Match, type TextGuardOptions, textGuard } from "./text/text-guard.js";
