import { parseArgumentsInSteps, type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Field } from "../tools.js";
import { isFields, type Limited, wholeValues } from "../values.js";

/** JSON text is read as an argument is, so text that is too deep or repeats a key stays text. */
function* parsed(text: string, limited: Limited): Steps<unknown> {
  const wrapper = /^\s*[[{"]/.test(text)
    ? yield* parseArgumentsInSteps(`{"data":${text}}`, limited)
    : undefined;
  return wrapper && Object.keys(wrapper).length === 1 ? wrapper.data : text;
}

const isPart = (part: unknown) =>
  isFields(part) && /^(?:\w+_)?(?:text|image|audio|resource)/.test(`${part.type}`);

/**
 * A result's data, out of JSON text or MCP's content parts. JSON within one of its fields stays a string: an outsider
 * who writes there must not be able to forge a trusted field.
 */
export function* dataOf(result: unknown, limited: Limited): Steps<unknown> {
  if (typeof result === "string") return yield* parsed(result, limited);
  const isMcp =
    isFields(result) &&
    Object.keys(result).every((key) => /^(?:content|structuredContent|isError|_meta|resultType)$/.test(key));
  if (isMcp && result.structuredContent !== undefined) return result.structuredContent;
  const parts = isMcp ? result.content : result;
  const holdsParts = Array.isArray(parts) && parts.every((part) => isPart(part) && !("id" in part));
  if (!holdsParts) return result;
  const data: unknown[] = [];
  for (const { text } of parts) data.push(typeof text === "string" ? yield* parsed(text, limited) : []);
  return data;
}

/** The values of the trusted fields. Of two fields of one name, one within the other's record, only the outer counts. */
export function* trustedValues(
  data: unknown,
  fields: readonly Field[],
  values: string[] = [],
): Steps<string[]> {
  if (shouldYield()) yield;
  if (fields.some(({ path }) => path === "*")) return yield* wholeValues(data, values);
  if (Array.isArray(data)) for (const item of data) yield* trustedValues(item, fields, values);
  if (!isFields(data) || ArrayBuffer.isView(data) || fields.length === 0) return values;
  const found = fields.map(({ read }) => read(data).filter(({ state }) => state === "present"));
  const absent = fields.filter((_, at) => found[at]?.length === 0);
  yield* wholeValues(
    found.flat().map(({ value }) => value),
    values,
  );
  return yield* trustedValues(Object.values(data), absent, values);
}
