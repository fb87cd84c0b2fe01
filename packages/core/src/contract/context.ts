import type { Limits } from "../runner/limits.js";
import type { Store } from "../state/store.js";
import type { Message, Stage } from "./values.js";

/** What the caller knows about a check. */
export interface Context<Deps = unknown> {
  /** Scopes tokens, approvals and budgets to one conversation. Take it from your session, never from the model. */
  readonly conversationId?: string;
  /** Scopes them to one user. Take it from your session, never from the model. */
  readonly userId?: string;
  /** The chat so far, so that an output or tool guard sees the question. */
  readonly messages?: readonly Message[];
  /** Anything of yours that your own guards need, such as a database client. */
  readonly deps?: Deps;
  /** The tokens that the model has used, for guards that limit them. */
  readonly usage?: {
    /** Tokens in the prompt. */
    readonly inputTokens?: number;
    /** Tokens in the reply. */
    readonly outputTokens?: number;
    /** Both together. */
    readonly totalTokens?: number;
  };
  /** Labels of yours, passed on to guards, `onTrace` and `onAudit`. */
  readonly tags?: readonly string[];
  /** Aborts the check, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** False for text that comes with a tool call, and so is not the final answer. A stream reads this when it ends. */
  readonly final?: boolean;
  /** The call's id, for `wrapTool`. */
  readonly toolCallId?: string;
}

/** What a guard is given. Its `signal` also fires when the guard's `timeoutMs` runs out. */
export interface GuardContext<Deps = unknown> extends Context<Deps> {
  /** The context's `deps`. */
  readonly deps: Deps;
  /** The stage that is being checked. */
  readonly stage: Stage;
  /** The runner's store. Its errors and timeouts become failures. */
  readonly store: Store;
  /** The runner's limits. Absent when a program calls a guard without a runner. */
  readonly limits?: Limits;
  /** The runner's option: with "positions", a finding's `path` must give each key of the user's data as "#2". */
  readonly paths?: "names" | "positions";
  /** True in a preview and in shadow mode, where a guard must spend nothing. */
  readonly dryRun: boolean;
  /** The running guard's `roles` option. */
  readonly roles?: readonly string[];
  /** The running guard's `scope` option. */
  readonly scope?: "turn" | "all";
  /** Given when there is an audit log. Call it with the type of each hidden value that the guard puts back. */
  readonly onReveal?: (type: string) => void;
}
