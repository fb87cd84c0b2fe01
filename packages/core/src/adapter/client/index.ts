// Shared by the adapters for clients with the same design as OpenAI's and Anthropic's.
export { cleanInPlace, Draft, deltaEvents, type Slot } from "./draft.js";
export { cleanError } from "./errors.js";
export {
  type ClientApi,
  type GuardedClient,
  guardClient,
  guardedClientOf,
  withGuardErrors,
} from "./guarded-client.js";
export { asText, type Fields, fieldsOf, isFields, listOf, textOf, wordOf } from "./json.js";
export type { CheckedRequest, Exchange, Route } from "./route.js";
export type { Admitted, ClientTool } from "./run-call.js";
export type { ClientTools } from "./tools.js";
