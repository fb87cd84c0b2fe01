import type { Message } from "../contract/values.js";
import type { Place } from "./place.js";
import { Walker } from "./walk.js";

export type TextMapper = (text: string, place: Place) => string;

const walkerFor = (map: TextMapper): Walker =>
  new Walker((text, place) => {
    const mapped = map(text, place);
    return mapped === text ? undefined : () => mapped;
  });

/**
 * Rewrites every string, number and key of a value, in order and inside JSON text too, as text guards
 * do. Gives the same value back when nothing changes.
 */
export function mapText<T>(value: T, map: TextMapper): T {
  const rewrite = walkerFor(map).value(value);
  return rewrite ? (rewrite() as T) : value;
}

/** The same for one message, less its structural fields. */
export function mapMessageText<M extends Message>(message: M, map: TextMapper): M {
  const rewrite = walkerFor(map).message(message, 0);
  return rewrite ? (rewrite() as M) : message;
}
