import { defineConfig } from "vitest/config";
import { sourceEntries } from "./lib/workspace.mjs";

export default defineConfig({
  // Tests read each package's source, so they need no build.
  resolve: {
    alias: sourceEntries().map(([name, file]) => ({ find: new RegExp(`^${name}$`), replacement: file })),
  },
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**", "**/template/**", "**/templates/**", "**/.cache/**"],
    env: { MASTRA_TELEMETRY_DISABLED: "1" },
    // The default leaves one core free, which on two is half the machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
