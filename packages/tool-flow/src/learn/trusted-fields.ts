import { parseArguments } from "@baluster/core/toolkit";
import type { Field } from "../tools.js";
import { isFields, wholeValues } from "../values.js";

/** JSON text is read as an argument is, so text that is too deep or repeats a key stays text. */
function parsed(text: string): unknown {
  const wrapper = /^\s*[[{"]/.test(text) ? parseArguments(`{"data":${text}}`) : undefined;
  return wrapper && Object.keys(wrapper).length === 1 ? wrapper.data : text;
}

const isPart = (part: unknown) =>
  isFields(part) && /^(?:\w+_)?(?:text|image|audio|resource)/.test(`${part.type}`);

/**
 * A result's data, out of JSON text or MCP's content parts. JSON within one of its fields stays a string: an outsider
 * who writes there must not be able to forge a trusted field.
 */
export function dataOf(result: unknown): unknown {
  if (typeof result === "string") return parsed(result);
  const isMcp =
    isFields(result) &&
    Object.keys(result).every((key) => /^(?:content|structuredContent|isError|_meta|resultType)$/.test(key));
  if (isMcp && result.structuredContent !== undefined) return result.structuredContent;
  const parts = isMcp ? result.content : result;
  const holdsParts = Array.isArray(parts) && parts.every((part) => isPart(part) && !("id" in part));
  return holdsParts ? parts.map(({ text }) => (typeof text === "string" ? parsed(text) : [])) : result;
}

/** The values of the trusted fields. Of two fields of one name, one within the other's record, only the outer counts. */
export function trustedValues(data: unknown, fields: readonly Field[]): string[] {
  if (fields.some(({ path }) => path === "*")) return wholeValues(data);
  if (Array.isArray(data)) return data.flatMap((item) => trustedValues(item, fields));
  if (!isFields(data) || ArrayBuffer.isView(data) || fields.length === 0) return [];
  const found = fields.map(({ read }) => read(data).filter(({ state }) => state === "present"));
  const absent = fields.filter((_, at) => found[at]?.length === 0);
  return [
    ...wholeValues(found.flat().map(({ value }) => value)),
    ...trustedValues(Object.values(data), absent),
  ];
}
