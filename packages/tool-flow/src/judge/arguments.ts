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

export function contentOf({ content, destinations, targets }: Effect, args: Fields): Given[] {
  if (content) return read(content, args, allTexts);
  const judged = new Set([...destinations, ...targets].map(({ path }) => path.replace(/\[\*?\]$/, "")));
  // The model wrote these keys, so a reason repeats only one that looks like a field's name.
  return Object.entries(args)
    .filter(([key]) => !judged.has(key))
    .map(([key, value]) => ({
      label: FIELD_NAME.test(key) ? `"${key}"` : "an argument",
      texts: allTexts(value),
    }));
}
