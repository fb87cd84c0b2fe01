import type { ConfirmationRequest } from "../approvals/request.js";
import type { Evidence } from "./decision.js";
import type { Stage } from "./values.js";

/** What one guard decided in one check. */
export interface TraceEntry extends Evidence {
  /** The guard's name. */
  readonly guard: string;
  /** The stage of the check. */
  readonly stage: Stage;
  /** The decision, or "error" if the guard could not make one. */
  readonly action: "allow" | "transform" | "block" | "confirm" | "error";
  /** How long the guard took. */
  readonly durationMs: number;
  /** The guard ran in shadow mode: `action` is what it would have done. */
  readonly shadow?: true;
  /** The entry comes from `previewToolCall`. */
  readonly preview?: true;
  /** The guard was putting hidden values back, not hiding any. */
  readonly reveal?: true;
  /** What the guard threw. It may quote the checked value, so it is hidden from logs and JSON. */
  readonly error?: unknown;
}

/** The result of a check that lets a value through. */
export interface Passed<T> {
  /** "transform" if a guard changed the value. */
  readonly action: "allow" | "transform";
  /** The value to use from here on. */
  readonly value: T;
  /** An entry for each guard that ran. */
  readonly trace: TraceEntry[];
}

/** The result of a check that stops a value. */
export interface Blocked {
  readonly action: "block";
  /** Whether the value broke a rule, or could not be checked. */
  readonly code: "violation" | "failure";
  /** The name of the guard that blocked. */
  readonly guard: string;
  /** Why, for your logs, and on a tool call for the model. */
  readonly reason: string;
  /** Safe to show to the user. */
  readonly userMessage: string;
  /** A person refused the tool call, or its approval is spent, so there is nothing for the model to correct. */
  readonly refused?: true;
  /** An entry for each guard that ran. */
  readonly trace: TraceEntry[];
}

/** The result of a tool call that waits for a person. Answer with `approve` or `reject`, and check the call again. */
export interface Pending {
  readonly action: "confirm";
  /** The name of the first guard that asks. */
  readonly guard: string;
  /** What to show the person. */
  readonly request: ConfirmationRequest;
  /** The arguments with tokens in place of real values, if a guard revealed any. These are safe to show the model. */
  readonly concealedArgs?: unknown;
  /** An entry for each guard that ran. */
  readonly trace: TraceEntry[];
}

/** The result of a check. Only tool calls can be pending. */
export type Result<T> = Passed<T> | Blocked | Pending;
