// What the model, the application and a client are each told of a tool call.

import { shownArguments } from "../approvals/call-identity.js";
import { DO_NOT_RETRY } from "../approvals/confirmation.js";
import type { ConfirmationRequest } from "../approvals/request.js";
import { GuardrailError } from "../contract/error.js";
import type { Blocked, Pending, Result } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import { forDisplay } from "./replies.js";
import type { Scope } from "./scope.js";

/** What a browser or a client may be told of a call that waits for a person. */
export interface ClientRequest {
  /** The arguments as output guards show them. Empty if they block them. */
  readonly args: unknown;
  /** What to show the user. It leaves out the guards' reasons, which could disclose a limit. */
  readonly message: string;
}

/** What an adapter must do with a tool call: run it with these arguments, refuse it, or pause for a person. */
export type CallVerdict<Args = unknown> =
  | { readonly action: "run"; readonly args: Args }
  /** Give the model `message` as the call's result. */
  | { readonly action: "refuse"; readonly message: string; readonly error: GuardrailError }
  /** Pause. Where that cannot be done, throw `error`, or give the model `message`. */
  | {
      readonly action: "ask";
      readonly request: ConfirmationRequest;
      readonly message: string;
      readonly error: GuardrailError;
      /** Send this, and never `request`, to a browser or a client. */
      forClient(): Promise<ClientRequest>;
    };

export const NOT_RUN = "The tool did not run.";
const CORRECT = "If the call can be corrected, correct it and try again.";

export async function refusalText(scope: Scope, blocked: Blocked): Promise<string> {
  const { userMessage, reason, refused, code } = blocked;
  const opening = refused ? DO_NOT_RETRY : code === "violation" ? `${NOT_RUN} ${CORRECT}` : NOT_RUN;
  // A user's own guard may quote the arguments, which it saw revealed.
  const shown = await forDisplay(scope, `Reason: ${reason}`);
  return [opening, !opening.includes(userMessage) && userMessage, shown].filter(Boolean).join(" ");
}

async function clientRequest({ runner, context }: Scope, pending: Pending): Promise<ClientRequest> {
  const args = shownArguments(pending.concealedArgs ?? pending.request.args);
  const shown = await runner.checkOutput(args, { ...context, final: false });
  const { userMessage } = GuardrailError.from(pending, "toolCall");
  return { args: shown.action === "block" ? {} : shown.value, message: userMessage };
}

export async function verdictOf<Args>(scope: Scope, result: Result<ToolCall>): Promise<CallVerdict<Args>> {
  if (result.action !== "block" && result.action !== "confirm") {
    return { action: "run", args: result.value.args as Args };
  }
  const error = GuardrailError.from(result, "toolCall");
  if (result.action === "confirm") {
    return {
      action: "ask",
      request: result.request,
      error,
      message: `${DO_NOT_RETRY} It needs a person's approval.`,
      forClient: () => clientRequest(scope, result),
    };
  }
  if (scope.onBlockedCall === "halt") throw error;
  return { action: "refuse", error, message: await refusalText(scope, result) };
}
