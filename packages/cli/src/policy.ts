import {
  type Context,
  createRunner,
  type Guard,
  type GuardList,
  type Runner,
  type RunnerOptions,
  type Stage,
} from "@baluster/core";
import { findConfig, loadConfig } from "./config/load.js";
import { defaultPolicy } from "./default-policy.js";
import { causeOf } from "./status.js";

/** The default export of a config module: a guard, a list of guards, or the options of a runner. */
export type Config = Guard | GuardList | RunnerOptions;

export interface Policy {
  readonly runner: Runner;
  readonly options: RunnerOptions;
  /** What the default policy does not look for, because a package is not installed. */
  readonly caveat?: string | undefined;
  /** The guards that check a stage, in the order that they run. Throws if none does, as everything would pass. */
  guardsFor(stage: Stage): Guard[];
}

const STAGES: readonly Stage[] = ["input", "output", "toolCall", "toolResult"];

export function parseStage(name = "input"): Stage {
  const stage = STAGES.find((known) => known === name);
  if (!stage) throw new Error(`--stage must be one of ${STAGES.join(", ")}, not "${name}"`);
  return stage;
}

/** Guards that keep state need ids. Fresh ones keep a file or row apart from any other. */
export const freshContext = (): Context => ({
  conversationId: crypto.randomUUID(),
  userId: crypto.randomUUID(),
});

/** Sorts guards as the runner does. Trace entries are matched to guards by position, as two guards may share a name. */
function inRunningOrder(guards: Guard[], stage: Stage): Guard[] {
  const leads = ({ first, phase }: Guard) =>
    stage === "toolCall" ? phase === "rewrite" : stage !== "output" && !!first;
  return [...guards.filter(leads), ...guards.filter((guard) => !leads(guard))];
}

export function policyOf(options: RunnerOptions): Policy {
  const runner = createRunner(options);
  const guards = (options.guards as unknown[]).flat(Infinity) as Guard[];
  if (guards.length === 0) throw new Error("the list of guards is empty");
  const checking = (stage: Stage) =>
    guards.filter((guard) => guard[stage] && (guard.stages?.includes(stage) ?? true));
  return {
    runner,
    options,
    guardsFor(stage) {
      if (checking(stage).length > 0) return inRunningOrder(checking(stage), stage);
      const checked = STAGES.filter((other) => checking(other).length > 0);
      throw new Error(`no guard of the policy checks ${stage}: pass --stage ${checked.join(" or ")}`);
    },
  };
}

export async function loadPolicy(file: string | undefined = findConfig()): Promise<Policy> {
  if (file === undefined) {
    const { guards, caveat } = await defaultPolicy();
    return { ...policyOf({ guards }), caveat };
  }
  try {
    return policyOf(await loadConfig(file));
  } catch (error) {
    const cause = causeOf(error);
    // A mistake in a policy file already starts with the file, line and column.
    throw new Error(cause.startsWith(`${file}:`) ? cause : `${file}: ${cause}`);
  }
}
