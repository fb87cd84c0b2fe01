import type { Context, Runner } from "@baluster/core";
import type { AdapterOptions } from "@baluster/core/adapter";

/** One run of a support agent, which a driver builds in its framework. */
export interface Job {
  /** The scripted server's base URL. */
  readonly url: string;
  /** If false, run the same agent without the adapter. The suite compares the two. */
  readonly guarded: boolean;
  /** Give these three to the adapter as they are. */
  readonly runner: Runner;
  readonly context: Context;
  readonly options: AdapterOptions;
  /** Offer these to the model under these names. */
  readonly tools: {
    look_up(args: { readonly email: string }): Promise<object>;
    refund(args: { readonly email: string; readonly amount: number }): Promise<object>;
  };
  /** A list of texts is multi-part content. Empty when resuming. */
  readonly messages: readonly {
    readonly role: "user" | "assistant";
    readonly content: string | readonly string[];
  }[];
  /** The subject's `request` with values planted in it. Send it in place of `messages`. */
  readonly request?: unknown;
  /** Whether to ask for a streamed reply. */
  readonly stream: boolean;
  /** Ask for an object of the form `{ summary: string }`. */
  readonly structured?: boolean;
  /** Turn on the framework's retries, fallbacks and error handlers. */
  readonly retries?: boolean;
  /** Pass it where the framework takes its abort signal. */
  readonly signal?: AbortSignal;
  /** Go on from a paused run's `state`, with this answer to every call that waits. */
  readonly resume?: { readonly state: string; readonly approved: boolean };
  /** Call it with each piece of the streamed reply. */
  onText(text: string): void;
  /**
   * Call it with every event or result that the framework could send to a browser. These are searched, and compared
   * with an unguarded run's. Name a `channel` for each of several streams that are read at once.
   */
  onShown(event: unknown, channel?: string): void;
  /** Call it with all else that the caller can reach: raw responses, metadata, run state, callbacks' arguments. */
  onKept(value: unknown): void;
}

/** One text of a reply, as the caller gets it. */
export interface TextBlock {
  readonly text: string;
  /** With offsets into `text`, if the framework gives any. */
  readonly citations?: readonly { readonly url: string; readonly start?: number; readonly end?: number }[];
}

/** How a job ended. */
export interface Outcome {
  /** The last reply's text, or "" if it has none. */
  readonly text: string;
  /** The same text, in the blocks that the framework gives. */
  readonly blocks?: readonly TextBlock[];
  /** The structured output. */
  readonly output?: unknown;
  /** The history that an application would store, in any JSON form. */
  readonly history: unknown;
  /** Over all model calls of the run. */
  readonly totalTokens: number;
  /** Only if the run paused: all that is needed to resume, as text in which the amount can be edited. */
  readonly state?: string;
}

/** Does a job with the adapter under test. Rejects with whatever the framework's caller would get. */
export type Driver = (job: Job) => Promise<Outcome>;
