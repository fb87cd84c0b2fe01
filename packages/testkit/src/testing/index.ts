// For the tests of this repository's adapters. It needs Vitest and the workspace, so it is not published.
export type { AdapterSubject, Driver, Job, Outcome, TextBlock } from "../adapter/index.ts";
export * from "../adapter/policy.ts";
export * from "../server/index.ts";
export { adapterJob } from "./adapter-job.ts";
export { all } from "./all.ts";
export { fileStore } from "./file-store.ts";
export * from "./helpers.ts";
export { runInOtherProcess } from "./other-process.ts";
export { typeErrorsIn } from "./type-errors.ts";
export { scratchFolder } from "./workspace.ts";
