import type { StandardSchema } from "@baluster/core";
import { argumentIterator, awaited, shouldYield } from "@baluster/core/toolkit";
import { type Check, firstViolation, isObject, MISSING, refusingOverflow } from "./check.js";
import { COMBINED, type CombinedRule, type Predicate } from "./parameter-rule.js";
import { schemaCheck } from "./schema/schema-check.js";

const MOST_VALUES_SHOWN = 20;

const wrongOption = (option: string, problem: string) =>
  new TypeError(`[baluster] toolParams: option "${option}": ${problem}`);

// ArkType's schemas are functions.
const isSchema = (rule: unknown): rule is StandardSchema => "~standard" in Object(rule);

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));

const simpleCheck = (rule: string, problem: string, accepts: (value: unknown) => boolean): Check =>
  function* (value) {
    if (value === undefined) return { path: [], rule, problem: MISSING };
    if (typeof value === "string" && shouldYield(value.length)) yield;
    return accepts(value) ? undefined : { path: [], rule, problem };
  };

function listCheck(values: readonly unknown[], option: string): Check {
  if (!values.every((value) => value === null || ["string", "number", "boolean"].includes(typeof value))) {
    throw wrongOption(
      option,
      "a list holds strings, numbers, booleans or null; for several rules use allOf()",
    );
  }
  const allowed = new Set(values);
  const shown =
    values.length > MOST_VALUES_SHOWN ? `${values.length} allowed values` : JSON.stringify(values);
  return simpleCheck("allowed values", `must be one of ${shown}`, (value) => allowed.has(value));
}

function patternCheck(pattern: RegExp): Check {
  const own = new RegExp(pattern);
  // Unlike `test`, `search` ignores `lastIndex`.
  const matches = (value: unknown) => typeof value === "string" && value.search(own) >= 0;
  return simpleCheck("pattern", `must be a string that matches ${own}`, matches);
}

function predicateCheck(predicate: Predicate, option: string): Check {
  const factory = (predicate as Predicate & { ruleName?: string }).ruleName;
  if (factory) throw wrongOption(option, `call the rule's factory: ${factory}()`);
  // An inline function takes its name from the key that it stands at.
  const rule = predicate.name && !option.endsWith(`.${predicate.name}`) ? predicate.name : "predicate";
  return function* (value, context) {
    if (value === undefined) return { path: [], rule, problem: MISSING };
    const outcome: unknown = yield* awaited(predicate(value, context));
    if (outcome === true) return undefined;
    const problem =
      outcome === false ? "is not allowed" : "cannot be checked: the rule must return true or false";
    return { path: [], rule, problem };
  };
}

function combinedCheck({ rules, optional }: CombinedRule[typeof COMBINED], option: string): Check {
  if (rules.length === 0) throw wrongOption(option, "allOf() needs at least one rule");
  const checks = rules.map((rule) => compile(rule, option));
  return function* (value, context) {
    if (optional && (value === undefined || value === null)) return undefined;
    return yield* firstViolation(checks, (check) => check(value, context));
  };
}

function fieldCheck(argumentPath: string, rule: unknown, option: string): Check {
  const read = argumentIterator(argumentPath);
  const check = refusingOverflow(compile(rule, option));
  return (parent, context) =>
    firstViolation(read(parent as Record<string, unknown>), function* ({ path, value, state }) {
      if (state === "mismatch") {
        return { path, rule: "shape", problem: `does not have the shape that "${argumentPath}" expects` };
      }
      const violation = yield* check(value, context);
      return violation && { ...violation, path: [...path, ...violation.path] };
    });
}

function fieldsCheck(rules: Record<string, unknown>, option: string): Check {
  const checks = Object.entries(rules).map(([path, rule]) => fieldCheck(path, rule, `${option}.${path}`));
  return (value, context) => firstViolation(checks, (check) => check(value ?? {}, context));
}

/** Turns a rule of any kind into a check. `option` is its place in the options, for errors. */
function compile(rule: unknown, option: string): Check {
  if (isSchema(rule)) return schemaCheck(rule);
  if (Array.isArray(rule)) return listCheck(rule, option);
  if (rule instanceof RegExp) return patternCheck(rule);
  if (typeof rule === "function") return predicateCheck(rule as Predicate, option);
  if (isObject(rule) && COMBINED in rule)
    return combinedCheck((rule as unknown as CombinedRule)[COMBINED], option);
  if (isPlainObject(rule) && Object.keys(rule).length > 0) return fieldsCheck(rule, option);
  throw wrongOption(
    option,
    "expected a list of values, a predicate, a RegExp, a schema or a rule such as range()",
  );
}

/** The check of one entry of `tools`. Undefined for `{}`, which only lists the tool. */
export function compileTool(rules: unknown, option: string): Check | undefined {
  if (isPlainObject(rules) && Reflect.ownKeys(rules).length === 0) return undefined;
  if (isPlainObject(rules) || isSchema(rules) || typeof rules === "function") {
    return refusingOverflow(compile(rules, option));
  }
  throw wrongOption(option, "expected rules by argument, a schema, a predicate, or {} for no rules");
}
