export type { AdapterOptions } from "@baluster/core/adapter";
export { type ContextSource, withGuards } from "./with-guards.js";
