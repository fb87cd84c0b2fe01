import type { Guard, Stage } from "@baluster/core";
import type { Policy } from "./policy.js";

export const guardsOf = ({ options }: Policy): Guard[] =>
  (options.guards as unknown[]).flat(Infinity) as Guard[];

export const checks = (guard: Guard, stage: Stage): boolean =>
  !!guard[stage] && (guard.stages?.includes(stage) ?? true);
