export type { AdapterOptions } from "@baluster/core/adapter";
export { type ContextSource, type McpOptions, withGuards } from "./with-guards.js";
