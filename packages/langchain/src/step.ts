import type { Message } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";

/** What one model call or tool call is guarded with. */
export interface Step {
  readonly run: GuardedRun;
  /** Notes the checked prompt that led the model to a call. */
  noteCall(callId: string, prompt: readonly Message[]): void;
  /** Undefined if the call comes from a checkpoint, and not straight from the model. */
  takePrompt(callId: string): readonly Message[] | undefined;
}
