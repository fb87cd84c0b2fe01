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
  "takes linear time": takesLinearTime,
  "mutates nothing": mutatesNothing,
  "changes nothing the second time": changesNothingTwice,
  "spends nothing in shadow mode": spendsNothingInShadow,
};

/** Registers the tests that every guard must pass: `conformance(test, { guard, examples })`. */
export function conformance<Deps = unknown>(test: RegisterTest, subject: Subject<Deps>): void {
  const allowed = subject.examples.filter(({ action }) => action === "allow").length;
  if (allowed === 0 || allowed === subject.examples.length) {
    throw new TypeError("[baluster] conformance needs an example that is allowed, and one that is not");
  }
  const untyped = subject as Subject;
  const { name } = subject.guard();
  for (const [promise, check] of Object.entries(CHECKS)) {
    test(`${name} ${promise}`, async () => {
      for (const example of untyped.examples) await check(new Trial(untyped, example));
    });
  }
}
