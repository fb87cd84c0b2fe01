import type { ConfirmationRequest } from "../approvals/request.js";
import type { Evidence } from "./decision.js";
import type { Stage } from "./values.js";

export interface TraceEntry extends Evidence {
  readonly guard: string;
  readonly stage: Stage;
  readonly action: "allow" | "transform" | "block" | "confirm" | "error";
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

export interface Passed<T> {
  readonly action: "allow" | "transform";
  readonly value: T;
  readonly trace: TraceEntry[];
}

export interface Blocked {
  readonly action: "block";
  /** Whether the value broke a rule, or could not be checked. */
  readonly code: "violation" | "failure";
  readonly guard: string;
  readonly reason: string;
  readonly userMessage: string;
  /** A person refused the tool call, or its approval is spent, so there is nothing for the model to correct. */
  readonly refused?: true;
  readonly trace: TraceEntry[];
}

export interface Pending {
  readonly action: "confirm";
  readonly guard: string;
  readonly request: ConfirmationRequest;
  /** If a guard revealed hidden values in the request's arguments, the arguments just before it did. */
  readonly concealedArgs?: unknown;
  readonly trace: TraceEntry[];
}

/** Only tool calls can be pending. */
export type Result<T> = Passed<T> | Blocked | Pending;
