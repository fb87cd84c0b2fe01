/** The four points at which an agent is checked. */
export type Stage = "input" | "output" | "toolCall" | "toolResult";

export const STAGES: readonly Stage[] = ["input", "output", "toolCall", "toolResult"];

/** A value, or a promise of it. */
export type MaybePromise<T> = T | PromiseLike<T>;

/** One message of a chat. Any other field is kept. */
export interface Message {
  /** Who speaks, such as "system", "user", "assistant" or "tool". */
  readonly role: string;
  /** Text, or a list of parts. */
  readonly content?: string | readonly unknown[] | null;
}

/** A call that the model wants to make. */
export interface ToolCall<Args = unknown> {
  /** The id that the model gave the call. An approval is bound to it. */
  readonly id: string;
  /** The tool's name. */
  readonly name: string;
  /** An object, or JSON text. */
  readonly args: Args;
}

/** What a tool returned. */
export interface ToolResult<Value = unknown> {
  /** The id of the call. */
  readonly id: string;
  /** The tool's name. */
  readonly name: string;
  /** Text, or any JSON value. */
  readonly result: Value;
  /** The arguments that the tool ran with, so that a guard can tell which values it only echoes. Text guards do not scan them. */
  readonly args?: unknown;
  /** The tool failed, and `result` is its error message. */
  readonly isError?: boolean;
  /** The model's provider ran the tool, so no guard saw the call. */
  readonly providerExecuted?: boolean;
}

/** Array indexes and field names. A key that could itself be sensitive is given by position, as "#2". */
export type Path = readonly (string | number)[];

/** A half-open span, in UTF-16 units, of the text that the guard was given. */
export interface Finding {
  /** What was found, such as "EMAIL_ADDRESS". */
  readonly type: string;
  /** The offset of the first unit. */
  readonly start: number;
  /** The offset just past the last unit. */
  readonly end: number;
  /** Which string holds it, if the checked value has several. */
  readonly path?: Path;
}

/** Facts that a guard adds to the trace. */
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
