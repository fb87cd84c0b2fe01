import { type Mapping, type Path, pathText, valueAt } from "./data.js";
import { Mistake, messageOf } from "./error.js";
import { type Described, optionsSchemaOf } from "./factories.js";
import { misspeltForm } from "./forms.js";
import { type Fault, faultByMessage, faultBySchema } from "./issues.js";
import { type JsonSchema, jsonSchemaOf, keysAt, schemasAt } from "./json-schema.js";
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
  const option = `option "${pathText(path)}"`;
  const value = valueAt(options, path);
  const holder = path.slice(0, -1);
  const key = `${path.at(-1)}`;
  const known = keysAt(schemas, holder);

  // The factory saw a misspelt form as an ordinary mapping, and blames either that or one of its keys.
  for (const at of holder.length > 0 && !known.includes(key) ? [path, holder] : [path]) {
    const typo = at.length > 0 && misspeltForm(valueAt(options, at));
    if (typo)
      return mistake(`unknown key "${typo.key}". Did you mean "${typo.form}"?`, [...at, typo.key], "key");
  }
  if (problem === undefined) return mistake(`unknown ${option}${suggestion(key, known)}`, path, "key");
  if (path.length === 0) return mistake(problem, path);
  if (value === undefined) return mistake(`${option} is missing`, path);
  const choices = schemas
    .flatMap((schema) => schemasAt(schema, path))
    .flatMap((schema) => schema.enum?.map(String) ?? []);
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
