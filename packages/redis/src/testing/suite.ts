import { describe, test } from "vitest";
import { HOW_TO_GET_REDIS, hasRedis } from "./server.js";

/** Tests that need redis-server. Without it they are skipped aloud; in CI they fail. */
export function describeWithRedis(name: string, suite: () => void): void {
  if (hasRedis()) {
    describe(name, suite);
  } else if (process.env.CI) {
    test(name, () => Promise.reject(new Error(`CI allows no skip, and ${HOW_TO_GET_REDIS}`)));
  } else {
    // Not console.warn, which some reporters hide.
    process.stderr.write(`Skipped the tests of "${name}": ${HOW_TO_GET_REDIS}\n`);
    describe.skip(name, suite);
  }
}
