import type { Store } from "../state/store.js";
import type { Message, Stage } from "./values.js";

/** What the caller knows about a check. */
export interface Context<Deps = unknown> {
  readonly conversationId?: string;
  readonly userId?: string;
  /** The chat so far, so that an output or tool guard sees the question. */
  readonly messages?: readonly Message[];
  readonly deps?: Deps;
  readonly usage?: {
    readonly inputTokens?: number;
    readonly outputTokens?: number;
    readonly totalTokens?: number;
  };
  readonly tags?: readonly string[];
  readonly signal?: AbortSignal;
  /** False for text beside a tool call. A stream reads it again when it ends. */
  readonly final?: boolean;
  /** The call's id, for `wrapTool`. */
  readonly toolCallId?: string;
}

/** What a guard is given. Its `signal` also fires when the guard's `timeoutMs` runs out. */
export interface GuardContext<Deps = unknown> extends Context<Deps> {
  readonly deps: Deps;
  readonly stage: Stage;
  readonly store: Store;
  /** True in a preview and in shadow mode, where a guard must spend nothing. */
  readonly dryRun: boolean;
  /** The running guard's own options of these names. */
  readonly roles?: readonly string[];
  readonly scope?: "turn" | "all";
  /** Given when there is an audit log. Call it with the type of each hidden value that the guard puts back. */
  readonly onReveal?: (type: string) => void;
}
