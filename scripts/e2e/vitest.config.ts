import { defineConfig } from "vitest/config";

// These tests install and run the packed packages outside the checkout, so nothing resolves to their source.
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
