import type { GuardContext } from "./context.js";
import type { Block, GuardReturn, Transform } from "./decision.js";
import type { MaybePromise, Message, Stage, ToolCall, ToolResult } from "./values.js";

/** The options that every guard takes. */
export interface CommonOptions {
  readonly name?: string;
  /** Default: the guard's own, or every stage that it has a function for. */
  readonly stages?: readonly Stage[];
  /** Forgives a throw or a timeout, never an invalid return. */
  readonly failOpen?: boolean;
  readonly timeoutMs?: number;
  readonly userMessage?: string;
  /** "shadow" traces what would happen, and changes and spends nothing. */
  readonly mode?: "enforce" | "shadow";
  /** On input: the roles whose messages the guard covers. */
  readonly roles?: readonly string[];
  /** On input: "turn" is the last run of user messages, "all" the whole history. */
  readonly scope?: "turn" | "all";
  /** On tool calls: "rewrite" guards run first, and they alone may change the arguments. */
  readonly phase?: "rewrite" | "check";
}

export type Check<T, Deps = unknown> = (
  value: T,
  context: GuardContext<Deps>,
) => MaybePromise<GuardReturn<T>>;

/** The text to release now: a string if it is unchanged, `transform(text)` if not. Or a block. */
export type StreamStep = string | Transform<string> | Block;

/** One guard's work on one stream. Chunks never end inside a surrogate pair. */
export interface GuardStream {
  push(chunk: string): MaybePromise<StreamStep>;
  end(): MaybePromise<StreamStep>;
  /** The text taken and not yet released. Without it, a `failOpen` guard waits for the whole text. */
  held?(): string;
  /** Lets a later guard that has had enough stop the source without changing the verdict. */
  readonly neverBlocks?: boolean;
}

export interface Checks<Deps = unknown> {
  readonly input?: Check<readonly Message[], Deps>;
  readonly output?: Check<unknown, Deps>;
  readonly toolCall?: Check<ToolCall, Deps>;
  readonly toolResult?: Check<ToolResult, Deps>;
  /** Without it, or when it returns nothing, a stream waits for its end and is checked whole. */
  readonly stream?: (context: GuardContext<Deps>) => GuardStream | undefined;
}

/** A guard without its name and contract version: what `defineGuard`'s `create` returns. */
export interface GuardBody<Deps = unknown> extends CommonOptions, Checks<Deps> {
  /** Skips output whose context says `final: false`. */
  readonly finalOnly?: boolean;
  /** The guard gets the value itself, not a copy: it never mutates, and applies `roles` and `scope` itself. */
  readonly direct?: boolean;
  /** On input and tool results, runs ahead of the other guards, so it sees values before they are redacted. */
  readonly first?: boolean;
  /** Puts hidden values back: in a tool call after the rewrites, in a reply after all other guards. */
  readonly reveal?: Pick<Checks<Deps>, "output" | "toolCall" | "stream">;
}

export interface Guard<Deps = unknown> extends GuardBody<Deps> {
  readonly contractVersion: 1;
  readonly name: string;
}

/** Nested lists are presets. */
export type GuardList<Deps = unknown> = readonly (Guard<Deps> | GuardList<Deps>)[];
