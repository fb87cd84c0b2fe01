import type { Guard, RunnerOptions } from "@baluster/core";
import { builder } from "./build.js";
import { childOf, entriesOf, isMapping, type Mapping, type Path, pathText, sizeCounter } from "./data.js";
import { Mistake, PolicyError } from "./error.js";
import { explain } from "./explain.js";
import { type Factories, holdsGuards } from "./factories.js";
import { formOf, misspeltForm } from "./forms.js";
import { faultBySchema } from "./issues.js";
import { jsonSchemaOf } from "./json-schema.js";
import { parse } from "./parse.js";
import { topLevel } from "./shared-options.js";

/** A policy as YAML or JSON text, as a file's bytes (UTF-8, or UTF-16 with a byte order mark), or as plain data. */
export type PolicySource = string | Uint8Array | object;

/** The options of `readPolicy`, `readRunnerOptions` and `namesUsed`. */
export interface ReadOptions {
  /** The name that errors start with. It is never opened. Default: "policy". */
  readonly file?: string;
}

/** Refuses data that is too large to walk, or that could set a prototype in a factory that copies its options. */
function checkData(value: unknown, path: Path = [], count = sizeCounter()): void {
  const excess = count(value, path.length);
  if (excess) throw new Mistake(excess, path);
  if (path.at(-1) === "__proto__") throw new Mistake('"__proto__" cannot be a key', path, "key");
  for (const [key, child] of entriesOf(value)) checkData(child, [...path, key], count);
}

/** Runs `read` on a policy's data, and gives any mistake that it throws a place in the source. */
function reading<T>(source: PolicySource, { file = "policy" }: ReadOptions, read: (data: unknown) => T): T {
  const isText = typeof source === "string" || ArrayBuffer.isView(source);
  const parsed = isText ? parse(source as string | Uint8Array, file) : undefined;
  try {
    const data = parsed ? parsed.data : source;
    checkData(data);
    return read(data);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    if (parsed) throw new PolicyError(error.message, file, parsed.positionOf(error));
    throw new PolicyError([pathText(error.path), error.message].filter(Boolean).join(": "), file);
  }
}

function notAGuard(written: unknown, path: Path): Mistake {
  const form = formOf(written);
  if (form)
    return new Mistake(`"${childOf(written, form)}" does not give a guard, so it cannot stand in "guards"`, [
      ...path,
      form,
    ]);
  const typo = misspeltForm(written);
  if (typo)
    return new Mistake(`unknown key "${typo.key}". Did you mean "${typo.form}"?`, [...path, typo.key], "key");
  const example = typeof written === "string" ? written : "pii";
  return new Mistake(`a guard is a mapping that names its factory, such as { use: ${example} }`, path);
}

/** Lists may be nested, in the policy or in what a name gives. */
function guardsIn(written: unknown, path: Path, build: ReturnType<typeof builder>): Guard[] {
  if (Array.isArray(written)) return written.flatMap((item, at) => guardsIn(item, [...path, at], build));
  const guards = build(written, path);
  if (holdsGuards(guards)) return ([guards] as unknown[]).flat(Infinity) as Guard[];
  throw notAGuard(written, path);
}

function optionsIn(data: unknown, factories: Factories): RunnerOptions & { guards: Guard[] } {
  if (!isMapping(data) && !Array.isArray(data)) {
    const hint = /\.(ya?ml|json)$/.test(`${data}`) ? ". Pass the file's content, not its name" : "";
    throw new Mistake(`a policy is a mapping with a list under "guards"${hint}`, []);
  }
  const top: Mapping = Array.isArray(data) ? { guards: data } : data;
  const fault = faultBySchema(topLevel, top);
  if (fault)
    throw explain(fault, { name: "", path: [], options: top, schemas: [jsonSchemaOf(topLevel)], names: [] });
  const { $schema: _forEditors, guards: written, ...settings } = top;
  const path = Array.isArray(data) ? [] : ["guards"];
  const guards = guardsIn(written, path, builder(factories));
  if (guards.length === 0) throw new Mistake("the list of guards is empty, so everything would pass", path);
  return { ...settings, guards };
}

/**
 * Makes the guards that a policy lists. The policy can call only the factories that you pass, and holds no code.
 *
 * @param source The policy itself, not the name of its file.
 * @param factories All that the policy may name with `use` or `ref`.
 * @throws {PolicyError} At the first mistake, with its line and column.
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 * import { readPolicy } from "@baluster/policy";
 *
 * createRunner({ guards: readPolicy("guards: [{ use: pii, action: block }]", { pii }) });
 * ```
 */
export function readPolicy(source: PolicySource, factories: Factories, options: ReadOptions = {}): Guard[] {
  return reading(source, options, (data) => {
    const { guards, ...settings } = optionsIn(data, factories);
    const [setting] = Object.keys(settings);
    if (setting === undefined) return guards;
    const problem = `"${setting}" is an option of the runner, and readPolicy gives only guards: use readRunnerOptions`;
    throw new Mistake(problem, [setting], "key");
  });
}

/**
 * Reads a policy as `readPolicy` does, together with those options of the runner that it sets, such as `limits`.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 * import { readRunnerOptions } from "@baluster/policy";
 *
 * const policy = { guards: [{ use: "pii" }], limits: { maxCharacters: 100_000 } };
 * createRunner({ ...readRunnerOptions(policy, { pii }), onAudit: console.log });
 * ```
 */
export function readRunnerOptions(
  source: PolicySource,
  factories: Factories,
  options: ReadOptions = {},
): RunnerOptions {
  return reading(source, options, (data) => optionsIn(data, factories));
}

/**
 * The names after `use` and `ref` in a policy, each once, so that you can import just those before you read it.
 *
 * @example
 * ```ts
 * import { namesUsed } from "@baluster/policy";
 *
 * namesUsed("guards: [{ use: pii, detectors: [{ use: names }] }]"); // ["pii", "names"]
 * ```
 */
export function namesUsed(source: PolicySource, options: ReadOptions = {}): string[] {
  const names = new Set<string>();
  function collect(value: unknown): void {
    const form = formOf(value);
    if (form === "use" || form === "ref") names.add(childOf(value, form) as string);
    for (const [, child] of entriesOf(value)) collect(child);
  }
  reading(source, options, collect);
  return [...names];
}
