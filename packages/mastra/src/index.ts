export type { AdapterOptions } from "@baluster/core/adapter";
export { guardEmbedder, guardModel } from "./other-models.js";
export type { RequestScopedContext } from "./session.js";
export { withGuards } from "./with-guards.js";
