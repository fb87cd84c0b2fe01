import { keepsValuesOutOfEvidence } from "./checks/evidence.js";
import { takesLinearTime } from "./checks/growth.js";
import { streamsAsItsWhole } from "./checks/streams.js";
import {
  changesNothingTwice,
  givesItsVerdict,
  isClosedByDefault,
  judgesWhatRuns,
  mutatesNothing,
  spendsNothingInShadow,
} from "./checks/verdicts.js";
import type { RegisterTest, Subject } from "./subject.js";
import { Trial } from "./trial.js";

const CHECKS: Record<string, (trial: Trial) => Promise<void>> = {
  "gives each example's verdict": givesItsVerdict,
  "is closed by default": isClosedByDefault,
  "streams as it checks the whole": streamsAsItsWhole,
  "judges the arguments that run": judgesWhatRuns,
  "keeps values out of the evidence": keepsValuesOutOfEvidence,
  "mutates nothing": mutatesNothing,
  "changes nothing the second time": changesNothingTwice,
  "spends nothing in shadow mode": spendsNothingInShadow,
};

/** Timed, so a busy machine could fail it. It runs only when asked for. */
const TIMED_CHECKS = { "takes linear time": takesLinearTime };

const isTimingAskedFor = (): boolean =>
  (globalThis as { process?: { env?: Record<string, string> } }).process?.env?.BALUSTER_TIMED === "1";

/**
 * Registers the tests that every guard must pass.
 *
 * @example
 * ```ts
 * import { test } from "node:test";
 * import { outputGuard } from "@baluster/core";
 * import { conformance } from "@baluster/testkit";
 *
 * conformance(test, {
 *   guard: () => outputGuard((reply) => (reply.includes("guarantee") ? "makes a promise" : undefined)),
 *   examples: [
 *     { value: "It should arrive on Monday.", action: "allow" },
 *     { value: "We guarantee it.", action: "block" },
 *   ],
 * });
 * ```
 */
export function conformance<Deps = unknown>(test: RegisterTest, subject: Subject<Deps>): void {
  const allowed = subject.examples.filter(({ action }) => action === "allow").length;
  if (allowed === 0 || allowed === subject.examples.length) {
    throw new TypeError("[baluster] conformance needs an example that is allowed, and one that is not");
  }
  const untyped = subject as Subject;
  const { name } = subject.guard();
  const checks = (subject.timed ?? isTimingAskedFor()) ? { ...CHECKS, ...TIMED_CHECKS } : CHECKS;
  for (const [promise, check] of Object.entries(checks)) {
    test(`${name} ${promise}`, async () => {
      for (const example of untyped.examples) await check(new Trial(untyped, example));
    });
  }
}
