import type { Context } from "../../contract/context.js";
import type { ToolCall } from "../../contract/values.js";
import type { CallName, ResultVerdict } from "../results.js";

/** Names one block of a reply, such as a content part. It is unique within its choice. */
export type BlockId = string | number;

interface InChoice {
  /** Which of several alternative replies the event belongs to. Default: 0. */
  readonly choice?: number | undefined;
}

interface Piece extends InChoice {
  readonly block: BlockId;
  /** A delta, or the whole block. */
  readonly text: string;
  /** Gets checked text of this block: once in a whole reply, and any number of times in a stream. */
  write(text: string): unknown;
}

/** What the user reads as the answer. Blocks that follow each other are read as one text, and each alone. */
export interface TextEvent extends Piece {
  readonly type: "text";
  /** The block is never structured output, and is read apart from the others: a refusal or a transcript. */
  readonly prose?: boolean | undefined;
}

/** Reasoning, which ends when the answer or a call begins. */
export interface ReasoningEvent extends Piece {
  readonly type: "reasoning";
  /** The provider's signature of the block. The next request then gives the provider its own text back. */
  readonly signature?: string | undefined;
}

/** Any other string that arrives in pieces. What guards hold of it does not hold up the answer. */
export interface AsideEvent extends Piece {
  readonly type: "aside";
}

/** Whatever is not text or a call: starts, stops, citations, metadata, raw bodies and unknown events. */
export interface FieldsEvent<Value = unknown> extends InChoice {
  readonly type: "fields";
  readonly value: Value;
  /** The block that citations' offsets refer to. Default: the text that stands beside them, or the answer. */
  readonly block?: BlockId | undefined;
  /** The value comes with a delta and may hold half a match, so its strings are emptied unless structural. */
  readonly partial?: boolean | undefined;
  /** Keys, at any depth, whose values are left as they are. */
  readonly keep?: readonly string[] | undefined;
  /** Gets the value itself if nothing in it has changed. */
  write(clean: Value): unknown;
}

/** A complete tool call. */
export interface CallEvent<Args = unknown> extends InChoice {
  readonly type: "call";
  readonly call: ToolCall<Args>;
  /**
   * Who acts on the call, which decides the arguments that `write` gets.
   * - "guarded": a guarded tool, which checks it later. The arguments are as the model wrote them.
   * - "caller": the application. The call is checked now, and throws unless it may run with these arguments.
   * - "provider": it has run already. It is reported, and its arguments are cleaned for display.
   * - "answer": nobody, as it carries structured output. The arguments are checked as the answer.
   */
  readonly runBy: "guarded" | "caller" | "provider" | "answer";
  write(args: Args): unknown;
}

/** The result of a tool that the provider ran. */
export interface ResultEvent<Value = unknown> extends InChoice {
  readonly type: "result";
  readonly call: CallName;
  readonly value: Value;
  /** The provider says that the tool failed. */
  readonly isError?: boolean | undefined;
  write(verdict: ResultVerdict<Value>): unknown;
}

/** A call has begun, so the text before it is complete and can be released. */
export interface BreakEvent extends InChoice {
  readonly type: "break";
}

/** Needed only where blocks can overlap: a block that is open is not taken to end when another begins. */
export interface BlockEvent extends InChoice {
  readonly type: "open" | "close";
  readonly block: BlockId;
}

/** The model has finished, in every choice. Fields may follow. */
export interface EndEvent {
  readonly type: "end";
  readonly usage?: Context["usage"];
  /** The provider failed or has not begun, so the lack of an answer is not checked. */
  readonly failed?: boolean | undefined;
  /** False if the turn goes on although no call says so. */
  readonly final?: boolean | undefined;
  /** Fields that will follow. If they show that the provider ran a tool, result guards see it before any call is checked. */
  readonly trailing?: unknown;
}

/** One thing that a reply holds. Each `write` is called, and awaited, in the order of the events. */
export type ReplyEvent =
  | TextEvent
  | ReasoningEvent
  | AsideEvent
  | FieldsEvent
  | CallEvent
  | ResultEvent
  | BreakEvent
  | BlockEvent
  | EndEvent;

/** A "fields" event whose `write` knows the value's type. */
export const fields = <Value>(
  value: Value,
  write: (clean: Value) => unknown,
  more?: Pick<FieldsEvent, "choice" | "block" | "partial" | "keep">,
): ReplyEvent => ({ ...more, type: "fields", value, write });

/** An event with nothing to check, which only keeps its place in the order. */
export const pass = (write: () => unknown): ReplyEvent => fields(undefined, write);
