// Describes a provider's JSON to the reply layer, and puts what guards release back in its place.
import {
  type AsideEvent,
  type CallEvent,
  type FieldsEvent,
  fields,
  pass,
  type ReasoningEvent,
  type ReplyEvent,
  type TextEvent,
} from "../reply/events.js";
import { type Fields, overwrite, textOf } from "./json.js";

type Described<Event> = Event extends unknown ? Omit<Event, "text" | "write"> : never;

/** A field that holds the model's text, and what kind of text that is. */
export type Slot = Described<TextEvent | ReasoningEvent | AsideEvent> & {
  readonly holder: Fields;
  readonly key: string;
};

type RestOptions = Pick<FieldsEvent, "choice" | "block" | "partial" | "keep">;

/** The event that cleans a value in place. */
export const cleanInPlace = (value: object, options?: RestOptions): ReplyEvent =>
  fields(value, (clean) => overwrite(value, clean), options);

/** A body or an event that is checked in place: first the fields that are named, then all the rest. */
export class Draft {
  readonly #fills: (() => void)[] = [];

  /** Gives a field its value once the rest has been checked. */
  fill(holder: Fields, key: string, value: () => unknown): void {
    this.#fills.push(() => {
      holder[key] = value();
    });
  }

  /** Like `fill`, but the field is empty until then, so that it is not checked with the rest. */
  replace(holder: Fields, key: string, value: () => unknown): void {
    holder[key] = "";
    this.fill(holder, key, value);
  }

  /** The event for a text. A whole text stays in its field, because the offsets of citations beside it refer to it. */
  text({ holder, key, ...kind }: Slot, isWhole = true): ReplyEvent {
    const text = textOf(holder[key]);
    let released = "";
    this[isWhole ? "fill" : "replace"](holder, key, () => released);
    return { ...kind, text, write: (more: string) => (released += more) };
  }

  /** The event for a call whose arguments are in a field. */
  call(holder: Fields, key: string, event: Omit<CallEvent, "type" | "write">): ReplyEvent {
    let checked: unknown;
    this.replace(holder, key, () => checked);
    return { ...event, type: "call", write: (args) => (checked = args) };
  }

  /** The event that checks all else in `value`, completes it, and then calls `done`. */
  rest(value: object, done?: () => unknown, options?: RestOptions): ReplyEvent {
    const complete = (clean: object) => {
      overwrite(value, clean);
      for (const fill of this.#fills.splice(0)) fill();
      return done?.();
    };
    return fields(value, complete, options);
  }
}

/**
 * The events for a stream's event that carries pieces of text. `around` checks its other fields. It is sent
 * once with all its text, or, if it may be repeated, each time that guards release some.
 */
export function* deltaEvents(
  event: Fields,
  slots: readonly Slot[],
  send: (event: Fields) => void,
  { around = [cleanInPlace(event, { partial: true })], repeatable = true } = {},
): Generator<ReplyEvent> {
  let sent = false;
  const flush = () => {
    send(structuredClone(event));
    for (const { holder, key } of slots) holder[key] = "";
    sent = true;
  };
  const pieces = slots.map(({ holder, key, ...kind }) => {
    const text = textOf(holder[key]);
    holder[key] = "";
    const write = (released: string) => {
      holder[key] += released;
      if (repeatable || sent) flush();
    };
    return { ...kind, text, write };
  });
  yield* around;
  yield* pieces;
  yield pass(() => sent || flush());
}
