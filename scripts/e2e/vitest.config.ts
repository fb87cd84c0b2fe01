import { defineConfig } from "vitest/config";

// These install and run what users get, outside the checkout. Nothing here resolves to a package's source.
export default defineConfig({
  test: {
    include: ["scripts/e2e/*.e2e.ts"],
    globalSetup: "scripts/e2e/setup.ts",
    reporters: "verbose",
    maxWorkers: 2,
    maxConcurrency: 2,
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
