export type { AdapterOptions } from "@baluster/core/adapter";
export { guardedCall } from "./guarded-call.js";
export { type ContextSource, type McpOptions, withGuards } from "./with-guards.js";
