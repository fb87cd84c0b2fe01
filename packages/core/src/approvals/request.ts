/** A tool call that waits for a person's answer. It is plain JSON, to show to the person who decides. */
export interface ConfirmationRequest {
  /** What `approve` and `reject` take. */
  readonly id: string;
  /** The first guard that asks. */
  readonly guard: string;
  /** The reasons of all guards that ask. */
  readonly reason: string;
  /** The id that the model gave the call. */
  readonly toolCallId: string;
  /** The tool's name. */
  readonly tool: string;
  /** The arguments that will run, parsed if they came as JSON text. */
  readonly args: unknown;
  /** From the check's context. An answer must give the same one. */
  readonly conversationId?: string;
  /** From the check's context. An answer must give the same one. */
  readonly userId?: string;
  /** When the request, and an approval of it, stop counting. Milliseconds since the epoch. */
  readonly expiresAt: number;
}
