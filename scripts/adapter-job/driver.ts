import type { AdapterOptions } from "../../packages/core/src/adapter/index.ts";
import type { Context, Runner } from "../../packages/core/src/index.ts";

export interface LookUpArgs {
  readonly email: string;
}

export interface RefundArgs {
  readonly email: string;
  readonly amount: number;
}

/** One run of the support agent, which a driver builds in its framework. */
export interface Job {
  /** The scripted server's base URL. */
  readonly url: string;
  readonly runner: Runner;
  readonly context: Context;
  readonly options: AdapterOptions;
  /** Offer these to the model under these names. */
  readonly tools: {
    look_up(args: LookUpArgs): Promise<object>;
    refund(args: RefundArgs): Promise<object>;
  };
  /** A list of texts is multi-part content. Empty when resuming. */
  readonly messages: readonly {
    readonly role: "user" | "assistant";
    readonly content: string | readonly string[];
  }[];
  readonly stream: boolean;
  /** Ask for an object of the form `{ summary: string }`. */
  readonly structured?: boolean;
  /** Pass it where the framework takes its abort signal. */
  readonly signal?: AbortSignal;
  /** Go on from a paused run's `state`, with this answer to every call that waits. */
  readonly resume?: { readonly state: string; readonly approved: boolean };
  /** Call it with each piece of the streamed reply. */
  onText(text: string): void;
  /** Call it with every event, item or result that the framework could send to a browser. */
  onShown(event: unknown): void;
}

export interface Outcome {
  readonly text: string;
  /** The structured output. */
  readonly output?: unknown;
  /** The history that an application would store, in any JSON form. */
  readonly history: unknown;
  /** Over all model calls of the run. */
  readonly totalTokens: number;
  /** Only if the run paused: all that is needed to resume, as text in which the amount can be edited. */
  readonly state?: string;
}

/** Rejects with whatever the framework's caller would get. */
export type Driver = (job: Job) => Promise<Outcome>;
