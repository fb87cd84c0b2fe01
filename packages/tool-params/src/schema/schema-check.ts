import type { Path, Rule, SchemaIssue, StandardSchema } from "@baluster/core";
import { awaited, shouldYield } from "@baluster/core/toolkit";
import { type Check, isObject, MISSING } from "../check.js";
import { declaredNames } from "./declared-names.js";
import { firstChange } from "./first-change.js";

const isOurs = (schema: StandardSchema): schema is Rule =>
  (schema as Rule)["~standard"].vendor === "baluster";

/** The fields in which zod, Valibot and ArkType describe the schema, as opposed to the value. */
const EXPECTATIONS = ["expected", "minimum", "maximum", "format", "values", "options"];

// A library's own message is never used, since it may quote the value.
function describe(issue: SchemaIssue): string {
  const fields = issue as unknown as Record<string, unknown>;
  const code = fields.code ?? fields.type;
  const facts = EXPECTATIONS.flatMap((key) => {
    const fact = [fields[key] ?? []].flat().filter((item) => !isObject(item));
    return fact.length > 0 ? [`${key} ${fact.map(String).join(" or ")}`] : [];
  });
  const details = typeof code === "string" ? [code, ...facts] : facts;
  return `does not fit the schema${details.length > 0 ? `: ${details.join(", ")}` : ""}`;
}

const ruleCheck = (rule: Rule): Check =>
  function* (value) {
    if (typeof value === "string" && shouldYield(value.length)) yield;
    const { issues } = yield* awaited(rule["~standard"].validate(value));
    if (!issues) return undefined;
    const problem = value === undefined ? MISSING : (issues[0]?.message ?? "is not allowed");
    return { path: [], rule: rule.name, problem };
  };

function libraryCheck(schema: StandardSchema): Check {
  let names: ReadonlySet<string> | undefined;

  /** Hides the keys that the model made up, and finds the part of the value that they lead to. */
  function locate(value: unknown, keys: readonly PropertyKey[]): { path: Path; part: unknown } {
    names ??= declaredNames(schema);
    const path: (string | number)[] = [];
    let part = value;
    for (const key of keys) {
      if (Array.isArray(part) && Number.isInteger(Number(String(key)))) path.push(Number(key));
      else path.push(names.has(String(key)) ? String(key) : "*");
      part = isObject(part) ? part[String(key)] : undefined;
    }
    return { path, part };
  }

  return function* (value) {
    // A copy, so that a schema that edits in place is noticed too.
    const copy = structuredClone(value);
    if (isObject(value)) yield;
    const result = yield* awaited(schema["~standard"].validate(copy));
    if (isObject(value)) yield;
    if (result.issues) {
      const [issue = { message: "" }] = result.issues;
      const keys = Array.from(issue.path ?? [], (step) => (typeof step === "object" ? step.key : step));
      const { path, part } = locate(value, keys);
      return { path, rule: "schema", problem: part === undefined ? MISSING : describe(issue) };
    }
    // The tool gets the original value, so refuse one that passed only after the schema changed it.
    const change = firstChange(value, result.value);
    return change && { path: locate(value, change.keys).path, rule: "schema", problem: change.problem };
  };
}

export const schemaCheck = (schema: StandardSchema): Check =>
  isOurs(schema) ? ruleCheck(schema) : libraryCheck(schema);
