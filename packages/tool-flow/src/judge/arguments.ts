import { type Steps, shouldYield } from "@baluster/core/toolkit";
import { isMailable } from "../text/addresses.js";
import type { Effect, Field } from "../tools.js";
import { allTexts, type Fields, filtered, isFields, type Limited } from "../values.js";

/** The texts of one argument. `label` names it in a reason. */
export interface Given {
  readonly label: string;
  readonly texts: readonly string[];
}

const FIELD_NAME = /^[a-z_]{1,32}$/i;

/** What an argument names. A key counts if it could be an address, as in `{ "ada@example.com": "editor" }`. */
function* namesIn(value: unknown, limited: Limited, names: string[]): Steps<string[]> {
  if (shouldYield()) yield;
  if (value === undefined || value === null || value === false || value === "") return names;
  if (Array.isArray(value)) for (const item of value) yield* namesIn(item, limited, names);
  else if (!isFields(value)) names.push(String(value));
  else if (Object.prototype.toString.call(value) !== "[object Object]" || "toJSON" in value) {
    yield* allTexts(value, limited, names);
  } else {
    for (const [key, item] of Object.entries(value)) {
      if (!FIELD_NAME.test(key)) names.push(key);
      yield* namesIn(item, limited, names);
    }
  }
  return names;
}

/** A value of another shape than its path expects is judged whole, since the tool may take it all the same. */
function* read(
  fields: readonly Field[],
  args: Fields,
  limited: Limited,
  addTexts: (value: unknown, limited: Limited, texts: string[]) => Steps<unknown>,
): Steps<Given[]> {
  const given: Given[] = [];
  for (const field of fields) {
    const texts: string[] = [];
    for (const { value } of field.read(args)) yield* addTexts(value, limited, texts);
    if (texts.length > 0) given.push({ label: `"${field.path}"`, texts });
  }
  return given;
}

export const namesOf = (fields: readonly Field[], args: Fields, limited: Limited): Steps<Given[]> =>
  read(fields, args, limited, namesIn);

/** The model wrote the keys, so a reason repeats only one that looks like a field's name. */
function* argumentsBut(keys: readonly string[], args: Fields, limited: Limited): Steps<Given[]> {
  const given: Given[] = [];
  for (const [key, value] of Object.entries(args)) {
    if (keys.includes(key)) continue;
    given.push({
      label: FIELD_NAME.test(key) ? `"${key}"` : "an argument",
      texts: yield* allTexts(value, limited),
    });
    if (shouldYield()) yield;
  }
  return given;
}

const keysOf = (fields: readonly Field[]): string[] => fields.map(({ path }) => path.replace(/\[\*?\]$/, ""));

export const contentOf = (
  { content, destinations, targets }: Effect,
  args: Fields,
  limited: Limited,
): Steps<Given[]> =>
  content
    ? read(content, args, limited, allTexts)
    : argumentsBut(keysOf([...destinations, ...targets]), args, limited);

/** Mail addresses in arguments that the role does not name, such as a `bcc` that was forgotten. */
export function* strayAddresses(
  { content = [], destinations, targets }: Effect,
  args: Fields,
  limited: Limited,
): Steps<Given[]> {
  const judged = new Set((yield* namesOf(destinations, args, limited)).flatMap(({ texts }) => texts));
  const named = [...content, ...targets].map(({ path }) => path.replace(/[.[].*/, ""));
  const stray: Given[] = [];
  for (const { label, texts } of yield* argumentsBut([...named, ...keysOf(destinations)], args, limited)) {
    stray.push({ label, texts: yield* filtered(texts, (text) => !judged.has(text) && isMailable(text)) });
  }
  return stray;
}
