import type { StoreWrite } from "../state/store.js";
import type { GuardContext } from "./context.js";
import type { Block, GuardReturn, Transform } from "./decision.js";
import type { MaybePromise, Message, Stage, ToolCall, ToolResult } from "./values.js";

/** The options that every guard takes. */
export interface CommonOptions {
  /** Names the guard in traces, results and errors. Default: the name of its factory. */
  readonly name?: string;
  /** Where the guard runs. Default: the guard's own choice, or every stage that it has a function for. */
  readonly stages?: readonly Stage[];
  /** Lets the value through if the guard throws or times out. An invalid return still blocks. Default: false. */
  readonly failOpen?: boolean;
  /** How long the guard may take before it counts as failed. Default: no limit. */
  readonly timeoutMs?: number;
  /** What to show the user when this guard blocks. */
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

/** A guard's function for one stage. */
export type Check<T, Deps = unknown> = (
  value: T,
  context: GuardContext<Deps>,
) => MaybePromise<GuardReturn<T>>;

/** The text to release now: a string if it is unchanged, `transform(text)` if not. Or a block. */
export type StreamStep = string | Transform<string> | Block;

/** One guard's work on one stream. Chunks never end inside a surrogate pair. */
export interface GuardStream {
  /** Takes the next chunk, and gives the text that is now safe to release. */
  push(chunk: string): MaybePromise<StreamStep>;
  /** Gives the rest, once the source has ended. */
  end(): MaybePromise<StreamStep>;
  /** The text taken and not yet released. Without it, a `failOpen` guard waits for the whole text. */
  held?(): string;
  /** Promises that this stream never blocks, so a later guard that truncates may stop the source early. */
  readonly neverBlocks?: boolean;
}

/** A guard's functions, one for each stage that it can check. */
export interface Checks<Deps = unknown> {
  /** Checks messages on their way to the model. A lone string comes as one user message. */
  readonly input?: Check<readonly Message[], Deps>;
  /** Checks a reply, which may be text or any JSON value. */
  readonly output?: Check<unknown, Deps>;
  /** Checks a call before the tool runs. */
  readonly toolCall?: Check<ToolCall, Deps>;
  /** Checks what a tool returned. */
  readonly toolResult?: Check<ToolResult, Deps>;
  /** Opens a check of one stream. Without it, or if it returns nothing, the text is held to its end and checked whole. */
  readonly stream?: (context: GuardContext<Deps>) => GuardStream | undefined;
}

/** A guard without its name and contract version: what `defineGuard`'s `create` returns. */
export interface GuardBody<Deps = unknown> extends CommonOptions, Checks<Deps> {
  /** Skips output whose context says `final: false`. */
  readonly finalOnly?: boolean;
  /** Skips the protective copy of the value. The guard must then never change it, and must apply `roles` and `scope` itself. */
  readonly direct?: boolean;
  /** On input and tool results, runs ahead of the other guards, so it sees values before they are redacted. */
  readonly first?: boolean;
  /** Puts hidden values back: in a tool call after the rewrites, in a reply after all other guards. */
  readonly reveal?: Pick<Checks<Deps>, "output" | "toolCall" | "stream">;
  /** Given the `receipt` of one of its decisions, returns the writes that undo that decision's. The runner makes them, once. */
  readonly giveBack?: (receipt: unknown, context: GuardContext<Deps>) => MaybePromise<readonly StoreWrite[]>;
}

/** A guard, ready for `createRunner`. It is a plain object, so it works with any installed copy of core. */
export interface Guard<Deps = unknown> extends GuardBody<Deps> {
  /** The version of the contract that the guard was written for. */
  readonly contractVersion: 1;
  /** Names the guard in traces, results and errors. */
  readonly name: string;
}

/** Guards in running order. A nested list is a preset, and runs as if it were spread. */
export type GuardList<Deps = unknown> = readonly (Guard<Deps> | GuardList<Deps>)[];
