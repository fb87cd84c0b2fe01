import { misuse } from "../contract/error.js";
import type { Checks, Guard } from "../contract/guard.js";
import { checkGuard } from "../contract/options.js";
import { STAGES, type Stage } from "../contract/values.js";

/** One guard's turn in one stage. */
export interface Step {
  readonly name: string;
  readonly guard: Guard;
  /** The guard itself, or its `reveal`. */
  readonly checks: Checks;
  readonly rewrites: boolean;
  readonly shadow: boolean;
  /** It puts hidden values back. */
  readonly reveals?: true;
}

/** Checks the guards, and puts them in each stage's running order. */
export function planSteps(list: unknown): Record<Stage, Step[]> {
  if (!Array.isArray(list)) throw misuse('createRunner: option "guards" must be a list of guards');
  const guards = (list.flat(Infinity) as unknown[]).map((guard) => {
    checkGuard(guard);
    return guard;
  });

  function stepsFor(stage: Stage): Step[] {
    const own: Step[] = [];
    const reveals: Step[] = [];
    for (const guard of guards) {
      const { name, reveal } = guard;
      const shadow = guard.mode === "shadow";
      if (guard[stage] && (guard.stages?.includes(stage) ?? true)) {
        own.push({
          name,
          guard,
          shadow,
          checks: guard,
          rewrites: stage !== "toolCall" || guard.phase === "rewrite",
        });
      }
      if (reveal && (reveal as Checks)[stage]) {
        reveals.push({
          name: `${name}:reveal`,
          guard,
          shadow,
          checks: reveal,
          rewrites: true,
          reveals: true,
        });
      }
    }
    if (stage === "input" || stage === "toolResult") {
      own.sort((a, b) => Number(!!b.guard.first) - Number(!!a.guard.first));
    }
    return [...own.filter((step) => step.rewrites), ...reveals, ...own.filter((step) => !step.rewrites)];
  }

  return Object.fromEntries(STAGES.map((stage) => [stage, stepsFor(stage)])) as Record<Stage, Step[]>;
}
