import type { ConfirmationRequest } from "../approvals/request.js";
import type { StoreWrite } from "../state/store.js";
import type { Finding, MaybePromise, Meta } from "./values.js";

/** What goes into the trace. Keep the checked value out of it. */
export interface Evidence {
  readonly reason?: string;
  readonly meta?: Meta;
  readonly findings?: readonly Finding[];
}

interface Spending {
  /** Tool calls only: made together with all other guards' writes, and only if the call is let through. */
  readonly writes?: readonly StoreWrite[];
}

export interface Allow extends Evidence, Spending {
  readonly action: "allow";
  /** Tool calls only: the guard may have asked about this call before, so an answer given then still counts. */
  readonly mayHaveAsked?: boolean;
}

export interface Transform<T> extends Evidence, Spending {
  readonly action: "transform";
  readonly value: T;
  /** The length of the text put in each finding's place, so that later positions can be traced back. */
  readonly replacementLengths?: readonly number[];
  /** Streams only: this is the guard's last text, and it wants no more. */
  readonly stop?: boolean;
}

export interface Block extends Evidence {
  readonly action: "block";
  readonly reason: string;
  readonly userMessage?: string;
}

export type Answer = boolean | { readonly approved: boolean; readonly by?: string; readonly reason?: string };

export interface Confirm extends Evidence, Spending {
  readonly action: "confirm";
  readonly reason: string;
  /** How long the request, and an approval of it, last. Default: one hour. */
  readonly expiresInMs?: number;
  /** Gets the answer inline. The runner calls it once no guard has blocked the call. */
  readonly ask?: (request: ConfirmationRequest, signal: AbortSignal) => MaybePromise<Answer>;
}

export type Decision<T = unknown> = Allow | Transform<T> | Block | Confirm;

/** A decision; nothing, which allows; a reason to block; or `{ allowed }`. Never a bare boolean. */
export type GuardReturn<T = unknown> =
  | Decision<T>
  | { readonly allowed: boolean; readonly reason?: string; readonly value?: T }
  | string
  | null
  | undefined
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement allows
  | void;

export const allow = (details?: Omit<Allow, "action">): Allow => ({ ...details, action: "allow" });

export const block = (reason: string, details?: Omit<Block, "action" | "reason">): Block => ({
  ...details,
  action: "block",
  reason,
});

export const transform = <T>(value: T, details?: Omit<Transform<T>, "action" | "value">): Transform<T> => ({
  ...details,
  action: "transform",
  value,
});

export const confirm = (reason: string, details?: Omit<Confirm, "action" | "reason">): Confirm => ({
  ...details,
  action: "confirm",
  reason,
});
