import type { Message } from "../contract/values.js";
import type { Limited } from "./limits.js";
import { type Steps, withoutPauses } from "./pace.js";
import type { Place } from "./place.js";
import type { Rewrite } from "./rewrites.js";
import { Walker } from "./walk.js";

/** Gives what takes the place of one string, number or key. Give the same text back to leave it alone. */
export type TextMapper = (text: string, place: Place) => string;

/** A `TextMapper` that may give steps in place of a string, so that its work on a long text can be paused. */
export type SteppedTextMapper = (text: string, place: Place) => string | Steps<string>;

function* changed(text: string, mapped: string | Steps<string>): Steps<Rewrite<string>> {
  const result = typeof mapped === "string" ? mapped : yield* mapped;
  return result === text ? undefined : { value: result };
}

function walkerFor(map: SteppedTextMapper, context: Limited | undefined): Walker {
  function visit(text: string, place: Place) {
    const mapped = map(text, place);
    return mapped === text ? undefined : changed(text, mapped);
  }
  return new Walker({ visit }, { limits: context?.limits });
}

/** `mapText` as steps for `pace`. With a guard's context, it applies the runner's limits to JSON text. */
export function* mapTextInSteps<T>(value: T, map: SteppedTextMapper, context?: Limited): Steps<T> {
  const reading = walkerFor(map, context).value(value);
  const rewrite = reading && (yield* reading);
  return rewrite ? (rewrite.value as T) : value;
}

/** `mapMessageText` as steps for `pace`. With a guard's context, it applies the runner's limits to JSON text. */
export function* mapMessageTextInSteps<M extends Message>(
  message: M,
  map: SteppedTextMapper,
  context?: Limited,
): Steps<M> {
  const rewrite = yield* walkerFor(map, context).history([message]);
  return rewrite ? (rewrite.value[0] as M) : message;
}

/**
 * Rewrites every string, number and key of a value, in order and inside JSON text too, as text guards
 * do. Gives the same value back when nothing changes.
 */
export const mapText = <T>(value: T, map: TextMapper): T => withoutPauses(mapTextInSteps(value, map));

/** `mapText` for one message. It skips structural fields, such as `role` and ids. */
export const mapMessageText = <M extends Message>(message: M, map: TextMapper): M =>
  withoutPauses(mapMessageTextInSteps(message, map));
