import { STRUCTURAL_FIELDS } from "@baluster/core";
import type { Plant } from "../server/wire-format.js";
import { pathsHolding, type Reached } from "./reach.js";

/** Hands out an address for each field, and finds them again. */
export function planter() {
  const fields: string[] = [];
  const plant: Plant = (field) => {
    if (!fields.includes(field)) fields.push(field);
    return `planted${fields.indexOf(field)}x@example.org`;
  };
  const find = (reached: readonly Reached[]) =>
    fields
      .map((field, at) => ({ field, paths: pathsHolding(reached, new RegExp(`planted${at}x`)) }))
      .filter(({ paths }) => paths.length > 0);
  return { plant, find };
}

export type Planter = ReturnType<typeof planter>;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** A copy in which `change` has seen each string and each object, except under the keys to `leave`. */
function mapJson(
  value: unknown,
  leave: readonly string[],
  change: (value: string | Fields, path: string) => unknown,
  path = "",
): unknown {
  if (Array.isArray(value)) return value.map((item, at) => mapJson(item, leave, change, `${path}[${at}]`));
  if (!isObject(value)) return typeof value === "string" ? change(value, path) : value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    leave.includes(key) ? item : mapJson(item, leave, change, `${path}.${key}`),
  ]);
  return change(Object.fromEntries(entries), path);
}

/** The last key of a path. */
export const keyOf = (path: string): string =>
  path
    .replace(/\[\d+\]/g, "")
    .split(".")
    .at(-1) ?? "";

function isStructural(key: string, text: string): boolean {
  const { identifiers, signatures, binary } = STRUCTURAL_FIELDS;
  if (key === "model" || identifiers.includes(key) || signatures.includes(key) || /(_id|Id)$/.test(key))
    return true;
  return text.startsWith("data:") || (binary.includes(key) && /^[\w+/=-]+$/.test(text));
}

/** Adds a value to each string that is not structural. URLs and JSON text stay valid. */
export function plantInStrings(sample: unknown, leave: readonly string[], plant: Plant): unknown {
  return mapJson(sample, leave, (value, path) => {
    if (typeof value !== "string" || isStructural(keyOf(path), value)) return value;
    if (/^https?:\/\//.test(value)) return `${value}${value.includes("?") ? "&" : "?"}by=${plant(path)}`;
    if (/^\{".*\}$/s.test(value)) return `${value.slice(0, -1)},"note":"${plant(path)}"}`;
    return `${value} ${plant(path)}`;
  });
}

/** Adds fields that no SDK knows to each object that `chosen` accepts. */
export function plantUnknownFields(
  sample: unknown,
  leave: readonly string[],
  plant: Plant,
  chosen: (path: string) => boolean = () => true,
): unknown {
  return mapJson(sample, leave, (value, path) => {
    if (typeof value === "string" || !chosen(path)) return value;
    // A name that is structural elsewhere does not make an unknown object's field so.
    const future_object = { name: plant(`${path}.future_object`), data: [plant(`${path}.future_object`)] };
    return { ...value, future_field: plant(`${path}.future_field`), future_object };
  });
}
