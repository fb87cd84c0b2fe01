export type Stage = "input" | "output" | "toolCall" | "toolResult";

export const STAGES: readonly Stage[] = ["input", "output", "toolCall", "toolResult"];

export type MaybePromise<T> = T | PromiseLike<T>;

/** One message of a chat. Any other field is kept. */
export interface Message {
  readonly role: string;
  readonly content?: string | readonly unknown[] | null;
}

export interface ToolCall<Args = unknown> {
  readonly id: string;
  readonly name: string;
  /** An object, or JSON text. */
  readonly args: Args;
}

export interface ToolResult<Value = unknown> {
  readonly id: string;
  readonly name: string;
  readonly result: Value;
  /** The arguments that the tool ran with, to tell what it only echoes. Text guards do not scan them. */
  readonly args?: unknown;
  /** The tool failed, and `result` is what it said of that. */
  readonly isError?: boolean;
  /** The model's provider ran the tool, so no guard saw the call. */
  readonly providerExecuted?: boolean;
}

/** Array indexes and field names. A key that could itself be sensitive is given by position, as "#2". */
export type Path = readonly (string | number)[];

/** A half-open span, in UTF-16 units, of the text that the guard was given. */
export interface Finding {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly path?: Path;
}

export type Meta = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const isPromise = <T>(value: MaybePromise<T>): value is PromiseLike<T> =>
  isObject(value) && typeof value.then === "function";

/** Like `then`, but makes no promise for a value that is already there. */
export const after = <T, U>(value: MaybePromise<T>, next: (value: T) => MaybePromise<U>): MaybePromise<U> =>
  isPromise(value) ? value.then(next) : next(value);

export const isMessageList = (value: unknown): value is Message[] =>
  Array.isArray(value) && value.every((message) => isObject(message) && typeof message.role === "string");
