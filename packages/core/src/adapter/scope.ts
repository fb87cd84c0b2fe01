import type { Context } from "../contract/context.js";
import type { TraceEntry } from "../contract/result.js";
import type { Runner } from "../runner/runner.js";

/** The options that every adapter takes. */
export interface AdapterOptions {
  /** "tell" gives the model a refusal as the call's result, and "halt" throws. Default: "tell". */
  readonly onBlockedCall?: "tell" | "halt";
  /** What becomes of content that guards cannot read, such as an image. Default: "report", in the trace. */
  readonly onUninspected?: "report" | "block";
}

export interface Scope extends AdapterOptions {
  readonly runner: Runner;
  readonly context: Context;
}

export const isReveal = ({ guard, action, shadow }: TraceEntry): boolean =>
  action === "transform" && !shadow && guard.endsWith(":reveal");
