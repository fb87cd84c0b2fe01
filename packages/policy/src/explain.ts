import { entriesOf, isMapping, type Mapping, type Path, pathText, valueAt } from "./data.js";
import { Mistake, messageOf } from "./error.js";
import { type Described, optionsSchemaOf } from "./factories.js";
import { FORMS } from "./forms.js";
import { type Fault, faultByMessage, faultBySchema } from "./issues.js";
import { type JsonSchema, jsonSchemaOf, schemasAt } from "./json-schema.js";
import { nearest, suggestion } from "./nearest.js";
import { commonOptions } from "./shared-options.js";

export interface Subject {
  /** The factory's name, as the policy has it. Empty for the policy's top level. */
  readonly name: string;
  readonly path: Path;
  readonly options: unknown;
  readonly schemas: readonly (JsonSchema | undefined)[];
  /** The names that the policy may use. */
  readonly names: readonly string[];
}

/** A key such as `usee` or `regexp` with text as its value, and the form that it was meant to be. */
export function misspeltForm(value: unknown): { key: string; form: string } | undefined {
  for (const [key, child] of isMapping(value) ? entriesOf(value) : []) {
    const form = typeof child === "string" && nearest(`${key}`, FORMS);
    if (form) return { key: `${key}`, form };
  }
  return undefined;
}

/** How to mend text that stands where something else belongs. */
function hintFor(text: string, problem: string, choices: string[], names: readonly string[]): string {
  const meant = nearest(text, choices);
  if (meant) return `. Did you mean "${meant}"?`;
  if (names.includes(text))
    return `. Write { use: ${text} } to call it, or { ref: ${text} } to pass it as it is`;
  if (/RegExp/.test(problem)) return ". A RegExp is written { regex: PATTERN }";
  return /function/.test(problem) ? ". A function is named with { ref: NAME }" : "";
}

/** Words a fault for the author of a file. */
export function explain({ path, problem }: Fault, subject: Subject): Mistake {
  const { name, options, schemas, names } = subject;
  const mistake = (text: string, at: Path, part?: "key") =>
    new Mistake(name ? `${name}: ${text}` : text, [...subject.path, ...at], part);
  const schemasFor = (at: Path) => schemas.flatMap((schema) => schemasAt(schema, at));
  const option = `option "${pathText(path)}"`;
  const value = valueAt(options, path);
  const holder = path.slice(0, -1);
  const key = `${path.at(-1)}`;
  const known = [...new Set(schemasFor(holder).flatMap(({ properties = {} }) => Object.keys(properties)))];

  const mayBeForm = holder.length > 0 && typeof value === "string" && !known.includes(key);
  const form = mayBeForm && !nearest(key, known) && nearest(key, FORMS);
  if (form) return mistake(`unknown ${option}. Did you mean "${form}"?`, path, "key");
  if (problem === undefined) return mistake(`unknown ${option}${suggestion(key, known)}`, path, "key");
  if (path.length === 0) return mistake(problem, path);
  if (value === undefined) return mistake(`${option} is missing`, path);
  const choices = schemasFor(path).flatMap((schema) => schema.enum?.map(String) ?? []);
  const hint = typeof value === "string" ? hintFor(value, problem, choices, names) : "";
  return mistake(`${option}${problem.startsWith("must ") ? "" : ":"} ${problem}${hint}`, path);
}

/** Finds the option that made a factory throw. The factory alone decides whether its options are right. */
export function explainRefusal(
  error: unknown,
  factory: Described,
  subject: Omit<Subject, "schemas"> & { readonly options: Mapping },
): Mistake {
  const schema = optionsSchemaOf(factory);
  const isCommon = (key: string) => !!factory.guardName && Object.hasOwn(commonOptions.shape, key);
  const part = (common: boolean) =>
    Object.fromEntries(Object.entries(subject.options).filter(([key]) => isCommon(key) === common));
  const fault =
    faultBySchema(commonOptions, part(true)) ??
    faultBySchema(schema, part(false)) ??
    faultByMessage(messageOf(error).replace(/^[\w.]+: /, ""), subject.options);
  const schemas = [schema, factory.guardName ? commonOptions : undefined].map(jsonSchemaOf);
  return explain(fault, { ...subject, schemas });
}
