export * from "../../packages/testkit/src/testing/index.ts";
