import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { DEFAULT_LIMITS } from "../runner/limits.js";
import { openContainer } from "../text/containers.js";
import { type Fields, isFieldName, type Position } from "./structure.js";

/** What a visitor gives for an object whose fields are to be visited in turn. */
export const ENTER = Symbol("enter");

export interface FieldVisitor {
  /** Gives what takes a value's place. An item of a list has the position of the list. */
  value(value: unknown, position: Position): unknown;
  /** Gives what takes the place of a key that is no plain field name. */
  key?(key: string): string;
  /** Gives the visitor for an object's own fields. */
  within?(owner: Fields): FieldVisitor;
  /** Hears of an object that cannot be opened, which stays. */
  closed?(value: object): void;
}

/** Rewrites a value at every depth. What does not change is shared, up to the value itself. */
export function mapFields(
  value: unknown,
  visitor: FieldVisitor,
  position: Position = { owner: {}, ownerKey: undefined, key: "" },
  depth = 0,
): unknown {
  const visited = visitor.value(value, position);
  if (visited !== ENTER) return visited;
  if (!isObject(value)) return value;
  if (depth > DEFAULT_LIMITS.maxDepth) throw failure("the value has a cycle, or is too deep to be checked");
  const container = openContainer(value);
  if (!container) {
    visitor.closed?.(value);
    return value;
  }
  const { keys, values } = container;
  const inner = (keys && visitor.within?.(value)) || visitor;
  const newValues = values.map((item, at) => {
    const place = keys ? { owner: value, ownerKey: position.key, key: String(keys[at]) } : position;
    return mapFields(item, inner, place, depth + 1);
  });
  const newKeys = keys?.map((key) =>
    typeof key === "string" && !isFieldName(key) ? (inner.key?.(key) ?? key) : key,
  );
  const same = newValues.every((item, at) => Object.is(item, values[at]) && newKeys?.[at] === keys?.[at]);
  return same ? value : container.rebuild(newValues, newKeys ?? []);
}
