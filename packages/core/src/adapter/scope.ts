import type { ConfirmationRequest } from "../approvals/request.js";
import type { Context } from "../contract/context.js";
import type { TraceEntry } from "../contract/result.js";
import type { Runner } from "../runner/runner.js";
import type { IssuedCalls } from "./issued-calls.js";

/** The options that every adapter takes. */
export interface AdapterOptions {
  /** "tell" gives the model a refusal as the call's result, and "halt" throws. Default: "tell". */
  readonly onBlockedCall?: "tell" | "halt";
  /** What becomes of content that guards cannot read, such as an image. Default: "report", in the trace. */
  readonly onUninspected?: "report" | "block";
  /**
   * Called once for each call that waits for a person, with the arguments that will run and an id that
   * `runner.approve` takes. The request holds real values, so keep it on the server. A throw blocks the call.
   */
  readonly onConfirmation?: (request: ConfirmationRequest) => unknown;
}

export interface Scope extends AdapterOptions {
  readonly runner: Runner;
  readonly context: Context;
  readonly issued: IssuedCalls;
}

/** The key under which a `GuardedRun` holds its scope, for the reply layer. */
export const SCOPE = Symbol.for("baluster.scope");

export const withContext = (scope: Scope, more: Context): Scope => ({
  ...scope,
  context: { ...scope.context, ...more },
});

const changes = ({ action, shadow }: TraceEntry): boolean => action === "transform" && !shadow;

/** Whether a guard put hidden values back. */
export const didReveal = (entry: TraceEntry): boolean => changes(entry) && !!entry.reveal;

/** Whether a guard changed the value in any other way. */
export const rewrote = (entry: TraceEntry): boolean => changes(entry) && !entry.reveal;
