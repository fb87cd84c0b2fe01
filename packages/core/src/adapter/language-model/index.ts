// Shared by the adapters for frameworks that use the AI SDK's language models.
export { type GuardedModelCall, guardModelCall } from "./model-call.js";
export { Refusals } from "./refusals.js";
export type { ModelHost, ModelParams, ModelPart, ModelResult } from "./types.js";
