import { misuse } from "./error.js";
import type { CommonOptions, Guard, GuardBody } from "./guard.js";
import { isObject, STAGES } from "./values.js";

export type OptionRule = readonly [expected: string, accepts: (value: unknown) => boolean];

export const TEXT: OptionRule = ["a non-empty string", (value) => typeof value === "string" && value !== ""];
export const FUNCTION: OptionRule = ["a function", (value) => typeof value === "function"];
// Timers overflow past 2^31 ms, and then fire at once.
export const POSITIVE: OptionRule = [
  "a positive number below 2^31",
  (value) => typeof value === "number" && value > 0 && value < 2 ** 31,
];
export const oneOf = (...choices: readonly unknown[]): OptionRule => [
  choices.map((choice) => JSON.stringify(choice)).join(" or "),
  (value) => choices.includes(value),
];
const listOf = ([expected, accepts]: OptionRule): OptionRule => [
  `a non-empty list, each item ${expected}`,
  (value) => Array.isArray(value) && value.length > 0 && value.every(accepts),
];

export const COMMON: Record<keyof CommonOptions, OptionRule> = {
  name: TEXT,
  stages: listOf(oneOf(...STAGES)),
  failOpen: oneOf(true, false),
  timeoutMs: POSITIVE,
  userMessage: TEXT,
  mode: oneOf("enforce", "shadow"),
  roles: listOf(TEXT),
  scope: oneOf("turn", "all"),
  phase: oneOf("rewrite", "check"),
};

export function checkOptions(owner: string, options: unknown, rules: Record<string, OptionRule>): void {
  if (!isObject(options) || Array.isArray(options)) throw misuse(`${owner}: options must be an object`);
  for (const [key, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, key) && rules[key];
    if (!rule) throw misuse(`${owner}: unknown option "${key}"`);
    if (value !== undefined && !rule[1](value)) throw misuse(`${owner}: option "${key}" must be ${rule[0]}`);
  }
}

export function checkGuard(guard: unknown): asserts guard is Guard {
  if (!isObject(guard) || typeof guard.contractVersion !== "number" || !guard.name) {
    throw misuse(
      typeof guard === "function"
        ? "a function is not a guard: call the factory, or wrap it in inputGuard() or the like"
        : "a guard is an object with a name and contractVersion: 1",
    );
  }
  const { name, contractVersion } = guard;
  if (contractVersion !== 1) {
    const outdated = contractVersion > 1 ? "@baluster/core" : "the guard";
    throw misuse(`${name} is made for contract version ${contractVersion}, not 1: upgrade ${outdated}`);
  }
  checkOptions(`${name}`, Object.fromEntries(Object.keys(COMMON).map((key) => [key, guard[key]])), COMMON);
  const able = STAGES.filter((stage) => typeof guard[stage] === "function");
  if (able.length === 0) throw misuse(`${name} has no function for any stage`);
  const unable = (guard as CommonOptions).stages?.find((stage) => !able.includes(stage));
  if (unable) throw misuse(`${name}: option "stages" names ${unable}, which this guard cannot check`);
}

/** Makes a guard in which the user's options override the body's. Its methods are bound, as the body may be a class's instance. */
export function buildGuard<Deps>(name: string, body: GuardBody<Deps>, common: CommonOptions): Guard<Deps> {
  const guard: Record<string, unknown> = { contractVersion: 1, ...body, name };
  for (const key of [...STAGES, "stream"] as const) if (body[key]) guard[key] = body[key].bind(body);
  for (const [key, value] of Object.entries(common)) if (value !== undefined) guard[key] = value;
  checkGuard(guard);
  return guard;
}
