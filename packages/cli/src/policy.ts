import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
  type Context,
  createRunner,
  type Guard,
  type GuardList,
  type Runner,
  type RunnerOptions,
  type Stage,
} from "@baluster/core";
import { defaultPolicy } from "./default-policy.js";
import { causeOf } from "./status.js";

/** What a `baluster.config.*` module exports by default. */
export type Config = Guard | GuardList | RunnerOptions;

export interface Policy {
  readonly runner: Runner;
  readonly options: RunnerOptions;
  /** What the default policy leaves out for want of a package. */
  readonly caveat?: string | undefined;
  /** The guards that check a stage, in the order that they run. Throws if none does, as everything would pass. */
  guardsFor(stage: Stage): Guard[];
}

const STAGES: readonly Stage[] = ["input", "output", "toolCall", "toolResult"];
const CONFIG_FILES = ["ts", "mts", "cts", "js", "mjs", "cjs"].map(
  (extension) => `baluster.config.${extension}`,
);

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

/** A trace has its entries in this order. Names cannot pair them with guards, as two guards may share one. */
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

async function importConfig(file: string): Promise<RunnerOptions> {
  if (!existsSync(file)) throw new Error("no such file");
  // jiti reads TypeScript on Node 20 too.
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const config: object = Object(await jiti.import(resolve(file), { default: true }));
  if (Array.isArray(config)) return { guards: config };
  if ("guards" in config) return config as RunnerOptions;
  if ("contractVersion" in config) return { guards: [config as Guard] };
  throw new Error("its default export must be a list of guards, such as [pii()]");
}

function findConfig(): string | undefined {
  const found = CONFIG_FILES.filter((name) => existsSync(name));
  if (found.length > 1) throw new Error(`found ${found.join(" and ")}: choose one with --config`);
  return found[0];
}

export async function loadPolicy(file: string | undefined = findConfig()): Promise<Policy> {
  if (file === undefined) {
    const { guards, caveat } = await defaultPolicy();
    return { ...policyOf({ guards }), caveat };
  }
  try {
    return policyOf(await importConfig(file));
  } catch (error) {
    throw new Error(`${file}: ${causeOf(error)}`);
  }
}
