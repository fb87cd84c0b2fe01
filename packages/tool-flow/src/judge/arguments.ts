import { isMailable } from "../text/addresses.js";
import type { Effect, Field } from "../tools.js";
import { allTexts, type Fields, isFields } from "../values.js";

/** The texts of one argument. `label` names it in a reason. */
export interface Given {
  readonly label: string;
  readonly texts: readonly string[];
}

const FIELD_NAME = /^[a-z_]{1,32}$/i;

/** What an argument names. A key counts if it could be an address, as in `{ "ada@example.com": "editor" }`. */
function namesIn(value: unknown): string[] {
  if (value === undefined || value === null || value === false || value === "") return [];
  if (Array.isArray(value)) return value.flatMap(namesIn);
  if (!isFields(value)) return [String(value)];
  if (Object.prototype.toString.call(value) !== "[object Object]" || "toJSON" in value)
    return allTexts(value);
  return Object.entries(value).flatMap(([key, item]) => [
    ...(FIELD_NAME.test(key) ? [] : [key]),
    ...namesIn(item),
  ]);
}

/** A value of another shape than its path expects is judged whole, since the tool may take it all the same. */
const read = (fields: readonly Field[], args: Fields, textsOf: (value: unknown) => string[]): Given[] =>
  fields
    .map((field) => ({
      label: `"${field.path}"`,
      texts: field.read(args).flatMap(({ value }) => textsOf(value)),
    }))
    .filter(({ texts }) => texts.length > 0);

export const namesOf = (fields: readonly Field[], args: Fields): Given[] => read(fields, args, namesIn);

/** The model wrote the keys, so a reason repeats only one that looks like a field's name. */
const argumentsBut = (keys: readonly string[], args: Fields): Given[] =>
  Object.entries(args)
    .filter(([key]) => !keys.includes(key))
    .map(([key, value]) => ({
      label: FIELD_NAME.test(key) ? `"${key}"` : "an argument",
      texts: allTexts(value),
    }));

const keysOf = (fields: readonly Field[]): string[] => fields.map(({ path }) => path.replace(/\[\*?\]$/, ""));

export const contentOf = ({ content, destinations, targets }: Effect, args: Fields): Given[] =>
  content ? read(content, args, allTexts) : argumentsBut(keysOf([...destinations, ...targets]), args);

/** Mail addresses in arguments that the role does not name, such as a `bcc` that was forgotten. */
export function strayAddresses({ content = [], destinations, targets }: Effect, args: Fields): Given[] {
  const judged = new Set(namesOf(destinations, args).flatMap(({ texts }) => texts));
  const named = [...content, ...targets].map(({ path }) => path.replace(/[.[].*/, ""));
  return argumentsBut([...named, ...keysOf(destinations)], args).map(({ label, texts }) => ({
    label,
    texts: texts.filter((text) => !judged.has(text) && isMailable(text)),
  }));
}
