import type { SchemaIssue, StandardSchema } from "@baluster/core";
import { entriesOf, type Path, valueAt } from "./data.js";
import { jsonSchemaOf, keysAt } from "./json-schema.js";

/** What is wrong with a factory's options, and where in them. */
export interface Fault {
  readonly path: Path;
  /** Undefined if the last key of the path is not an option. */
  readonly problem?: string;
}

/** Standard Schema gives a message and a path. Zod and Valibot add the rest. */
interface Issue extends SchemaIssue {
  readonly type?: string;
  readonly keys?: string[];
  readonly errors?: Issue[][];
  readonly issues?: Issue[];
  readonly expected?: string;
  readonly values?: unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly inclusive?: boolean;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "a mapping",
  record: "a mapping",
  RegExp: "a RegExp",
  string: "text",
};

/** zod/mini says only "Invalid input" unless the schema gives a message. */
function problemOf({ message, issues, values, expected, minimum, maximum, inclusive }: Issue): string {
  if (message !== "Invalid input") return message;
  if (issues?.[0]) return problemOf(issues[0]);
  if (values) return `expected ${values.map((value) => JSON.stringify(value)).join(" or ")}`;
  if (expected) return `expected ${TYPE_NAMES[expected] ?? expected}`;
  if (minimum !== undefined) return `expected ${inclusive ? "at least" : "more than"} ${minimum}`;
  if (maximum !== undefined) return `expected ${inclusive ? "at most" : "less than"} ${maximum}`;
  return "this value is not allowed";
}

const readsListAsMapping = (step: unknown): boolean =>
  Object(step).type === "object" && Array.isArray(Object(step).input);

function faultsOf(issue: Issue, base: Path): Fault[] {
  const steps = (issue.path ?? []).map((step) => (typeof step === "object" ? step.key : step));
  const path = [...base, ...(steps as Path)];
  if (issue.keys) return issue.keys.map((key) => ({ path: [...path, key] }));
  if (issue.expected === "never") return [{ path }];
  if (issue.type === "union") {
    // Valibot lists the issues of all alternatives together, and also reads a list as if it were a mapping.
    const inside = (issue.issues ?? []).filter(
      ({ path: [first] = [] }) => first && !readsListAsMapping(first),
    );
    if (inside.length > 0) return inside.flatMap((inner) => faultsOf(inner, path));
  }
  // Of a union's alternatives, the author meant one that has the value's shape, and the fewest faults inside it.
  const [closest] = (issue.errors ?? [])
    .map((issues) => issues.flatMap((inner) => faultsOf(inner, path)))
    .filter((faults) => faults.every((fault) => fault.path.length > path.length))
    .sort((a, b) => a.length - b.length);
  return closest ?? [{ path, problem: problemOf(issue) }];
}

/** The fault to report. A misspelt option also makes a required one missing, so a missing one comes last. */
export function faultBySchema(schema: StandardSchema | undefined, options: unknown): Fault | undefined {
  const outcome = schema?.["~standard"].validate(options);
  const issues = outcome && "issues" in outcome ? outcome.issues : undefined;
  const faults = issues?.flatMap((issue) => faultsOf(issue, [])) ?? [];
  const root = faults.length > 0 ? jsonSchemaOf(schema) : undefined;
  // One alternative of a union may call a key unknown that another has.
  const isUnknown = ({ path, problem }: Fault) =>
    problem === undefined && !keysAt([root], path.slice(0, -1)).includes(`${path.at(-1)}`);
  const isWrong = ({ path, problem }: Fault) => problem !== undefined && valueAt(options, path) !== undefined;
  return faults.find(isUnknown) ?? faults.find(isWrong) ?? faults[0];
}

/** Follows a dotted name into the options. A key may have dots of its own, as in `payee.iban`. */
function pathNamed(name: string, value: unknown): Path {
  const [step] = entriesOf(value)
    .filter(([key]) => `${name}.`.startsWith(`${key}.`))
    .sort(([a], [b]) => `${b}`.length - `${a}`.length);
  if (!step) return name ? [name] : [];
  return [step[0], ...pathNamed(name.slice(`${step[0]}.`.length), step[1])];
}

function pathHolding(text: string, value: unknown): Path | undefined {
  for (const [key, child] of entriesOf(value)) {
    const rest = key === text || child === text ? [] : pathHolding(text, child);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** For a factory with no schema, or a check that it makes itself: the option or the value that its error quotes. */
export function faultByMessage(message: string, options: unknown): Fault {
  const [, unknown, name, rest = ""] = /^(unknown )?option "(.*?)":? ?(.*)/s.exec(message) ?? [];
  const path = name === undefined ? [] : pathNamed(name, options);
  if (unknown || /^unknown\b/.test(rest)) return { path };
  const isAboutOption = name !== undefined && valueAt(options, path) !== undefined;
  const [base, problem] = isAboutOption ? [path, rest] : [[], message];
  const quoted = /"(.*?)"/.exec(problem)?.[1];
  return { path: [...base, ...((quoted && pathHolding(quoted, valueAt(options, base))) || [])], problem };
}
