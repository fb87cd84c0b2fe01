import type { ConfirmationRequest } from "../approvals/request.js";
import type { StoreWrite } from "../state/store.js";
import type { Finding, MaybePromise, Meta } from "./values.js";

/** What a decision adds to the trace. Keep the checked value out of it. */
export interface Evidence {
  /** Why, in a few words. */
  readonly reason?: string;
  /** Anything else for the trace, such as counts or a score. */
  readonly meta?: Meta;
  /** The types and positions of what was found. */
  readonly findings?: readonly Finding[];
}

interface Spending {
  /** Tool calls only: made together with all other guards' writes, and only if the call is let through. */
  readonly writes?: readonly StoreWrite[];
  /** What the guard's `giveBack` needs to undo the writes. It must be plain JSON, as it may be stored. */
  readonly receipt?: unknown;
}

/** The decision to let a value through unchanged. */
export interface Allow extends Evidence, Spending {
  readonly action: "allow";
  /** Tool calls only: the guard may have asked about this call before, so an answer given then still counts. */
  readonly mayHaveAsked?: boolean;
}

/** The decision to let another value through in its place. */
export interface Transform<T> extends Evidence, Spending {
  readonly action: "transform";
  /** The new value. It keeps the shape of the old one. */
  readonly value: T;
  /** The length of the text put in each finding's place, so that later positions can be traced back. */
  readonly replacementLengths?: readonly number[];
  /** Streams only: this is the guard's last text, and it wants no more. */
  readonly stop?: boolean;
}

/** The decision to stop a value. */
export interface Block extends Evidence {
  readonly action: "block";
  /** Why, for the trace. On a tool call the model reads it too. */
  readonly reason: string;
  /** What to show the user. The guard's own `userMessage` option wins over it. */
  readonly userMessage?: string;
}

/** A person's answer to an inline question: yes or no, and optionally who gave it and why. */
export type Answer = boolean | { readonly approved: boolean; readonly by?: string; readonly reason?: string };

/** The decision to hold a tool call until a person approves it. */
export interface Confirm extends Evidence, Spending {
  readonly action: "confirm";
  /** Why, for the person who decides. */
  readonly reason: string;
  /** How long the request, and an approval of it, last. Default: one hour. */
  readonly expiresInMs?: number;
  /** Gets the answer inline. The runner calls it once no guard has blocked the call. */
  readonly ask?: (request: ConfirmationRequest, signal: AbortSignal) => MaybePromise<Answer>;
}

/** What a guard decides about a value. */
export type Decision<T = unknown> = Allow | Transform<T> | Block | Confirm;

/**
 * What a guard may return: a decision, nothing (allow), a string (block, for that reason) or `{ allowed }`.
 * A bare boolean is refused, because `true` could mean either "fine" or "found".
 */
export type GuardReturn<T = unknown> =
  | Decision<T>
  | { readonly allowed: boolean; readonly reason?: string; readonly value?: T }
  | string
  | null
  | undefined
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement allows
  | void;

/**
 * Lets a value through unchanged. Returning nothing does the same; use this to add to the trace.
 *
 * @example
 * ```ts
 * import { allow, outputGuard } from "@baluster/core";
 *
 * const measured = outputGuard((reply) => allow({ meta: { length: reply.length } }));
 * ```
 */
export const allow = (details?: Omit<Allow, "action">): Allow => ({ ...details, action: "allow" });

/**
 * Stops a value. The reason goes into the trace, so keep the value out of it.
 *
 * @example
 * ```ts
 * import { block, outputGuard } from "@baluster/core";
 *
 * const short = outputGuard((reply) =>
 *   reply.length > 500 ? block("too long", { userMessage: "Please ask for less." }) : undefined,
 * );
 * ```
 */
export const block = (reason: string, details?: Omit<Block, "action" | "reason">): Block => ({
  ...details,
  action: "block",
  reason,
});

/**
 * Lets another value through. Later guards see the new one.
 *
 * @example
 * ```ts
 * import { outputGuard, transform } from "@baluster/core";
 *
 * const trimmed = outputGuard((reply) => transform(reply.trim()));
 * ```
 */
export const transform = <T>(value: T, details?: Omit<Transform<T>, "action" | "value">): Transform<T> => ({
  ...details,
  action: "transform",
  value,
});

/**
 * Holds a tool call until a person approves it. At any other stage it is an invalid return, which blocks.
 *
 * @example
 * ```ts
 * import { confirm, toolCallGuard } from "@baluster/core";
 *
 * const careful = toolCallGuard(({ name }) => (name === "refund" ? confirm("refunds need approval") : undefined));
 * ```
 */
export const confirm = (reason: string, details?: Omit<Confirm, "action" | "reason">): Confirm => ({
  ...details,
  action: "confirm",
  reason,
});
