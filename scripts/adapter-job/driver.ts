export type { Driver, Job, Outcome } from "../../packages/testkit/src/adapter/index.ts";
