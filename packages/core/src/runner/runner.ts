import type { OpenRequest, PendingOptions } from "../approvals/pending.js";
import type { AuditListener } from "../audit/event.js";
import type { TraceListener } from "../audit/send.js";
import type { Context } from "../contract/context.js";
import type { GuardList } from "../contract/guard.js";
import type { Blocked, Passed, Result, TraceEntry } from "../contract/result.js";
import type { Message, ToolCall, ToolResult } from "../contract/values.js";
import type { ForgetTarget } from "../state/forget.js";
import type { Store } from "../state/store.js";
import type { Limits } from "./limits.js";
import type { OpenStream, StreamOptions } from "./open-stream.js";
import type { Chunks, GuardedStream } from "./pull-stream.js";
import type { PreviewOptions } from "./run.js";

/** The options of `createRunner`. */
export interface RunnerOptions<Deps = unknown> {
  /** The guards, in the order in which they run. A nested list is a preset. */
  readonly guards: GuardList<Deps>;
  /** Where tokens, approvals and budgets are kept. Default: `memoryStore()`, which serves one process. */
  readonly store?: Store;
  /** How long one use of the store may take before the check blocks. Default: 2,000. */
  readonly storeTimeoutMs?: number;
  /** How long a call may wait for its turn at a shared budget before it blocks. Default: 30,000, or twice `storeTimeoutMs` if that is more. */
  readonly queueTimeoutMs?: number;
  /** Turns on `giveBack`: the store keeps a receipt of each budgeted call for this long. Default: no receipts. */
  readonly giveBackWithinMs?: number;
  /** Gets each guard's trace entry as it is made. */
  readonly onTrace?: TraceListener;
  /** Gets an event for each verdict, request, answer, spending, reveal and erasure. */
  readonly onAudit?: AuditListener;
  /** The size and depth past which a value is blocked without being read. */
  readonly limits?: Partial<Limits>;
  /**
   * How a text guard's findings name the keys in `path`. With "names", a key that looks like a field's name stands as
   * it is. Use "positions" if keys may be data, such as user names. Default: "names".
   */
  readonly paths?: "names" | "positions";
}

type Checked<T> = Promise<Passed<T> | Blocked>;

/** A guard may rewrite a string, so a literal type does not survive a check. */
type Widened<T> = T extends string ? string : T;

/** Runs guards. A check resolves to a result, even if a guard fails. It rejects only when its `signal` aborts. */
export interface Runner<Deps = unknown> {
  /** Checks a message or a whole history on its way to the model. Send `result.value`, not the original. */
  checkInput<Input extends string | readonly Message[]>(
    input: Input,
    context?: Context<Deps>,
  ): Checked<Widened<Input>>;
  /** Checks a reply, as text or any JSON value. Show `result.value`, not the original. */
  checkOutput<Output>(output: Output, context?: Context<Deps>): Checked<Widened<Output>>;
  /** Checks a call before the tool runs, and spends approvals and budgets if it passes. Run `result.value`, not the original. */
  checkToolCall<Call extends ToolCall>(call: Call, context?: Context<Deps>): Promise<Result<Call>>;
  /** Gives the verdict of `checkToolCall`, but spends nothing, and by default asks nobody. Its request can be approved. */
  previewToolCall<Call extends ToolCall>(
    call: Call,
    context?: Context<Deps>,
    options?: PreviewOptions,
  ): Promise<Result<Call>>;
  /**
   * Gives back to its budgets what a call spent, for a tool that failed without effect. The context must have the
   * check's `userId` and `conversationId`, and the runner needs `giveBackWithinMs`. An approval stays spent.
   *
   * @returns False if there is nothing to give back: the call spent nothing, was given back already, or is too old.
   */
  giveBack(call: Pick<ToolCall, "id" | "name">, context?: Context<Deps>): Promise<boolean>;
  /** Checks what a tool returned, before the model reads it. */
  checkToolResult<Tool extends ToolResult>(result: Tool, context?: Context<Deps>): Checked<Tool>;

  /**
   * Approves a request, so that the next check of the same call lets it run, once. `by` goes into the audit log.
   * Throws `GuardrailError` unless the request is open, and belongs to the context's user and conversation.
   */
  approve(requestId: string, answer?: { readonly by?: string }, context?: Context<Deps>): Promise<void>;
  /** Rejects a request, or withdraws an approval that is not spent yet. The model is told the `reason`. */
  reject(
    requestId: string,
    answer?: { readonly by?: string; readonly reason?: string },
    context?: Context<Deps>,
  ): Promise<void>;
  /**
   * Lists the requests that wait for an answer, oldest first: those of the context's user and conversation, or with a
   * `userId` alone, of all that user's conversations. The store must have `keys`.
   */
  pending(context?: Context<Deps>, options?: PendingOptions): Promise<OpenRequest[]>;
  /**
   * Erases the tokens and other personal records of a user, a conversation or both, and counts them by kind. It refills
   * no budget and revives no approval. `by` goes into the audit log. The store must have `keys`.
   */
  forget(target: ForgetTarget, details?: { readonly by?: string }): Promise<Record<string, number>>;

  /**
   * Guards a stream of text, and releases each part once it is known to be safe. A block throws `GuardrailError` from
   * the iterator. A block, an abort and a `break` each cancel the source.
   */
  stream(chunks: Chunks, context?: Context<Deps>, options?: StreamOptions): GuardedStream;
  /** Like `stream`, for text that is pushed to you, such as one field of a stream of events. */
  openStream(context?: Context<Deps>, options?: StreamOptions): OpenStream;

  /** Checks a function's input and its output. What does not pass throws `GuardrailError`. */
  wrap<Input extends string | readonly Message[] = string, Output = unknown>(
    fn: (input: Input, context: Context<Deps>) => Output,
  ): (input: Input, context?: Context<Deps>) => Promise<Widened<Awaited<Output>>>;
  /**
   * Checks a tool's arguments and its result. The call's id is `context.toolCallId`. Guards marked `first` are shown the message of an
   * error that the tool throws, and the error is then thrown as it is.
   */
  wrapTool<Args, Output>(
    name: string,
    fn: (args: Args, context: Context<Deps>) => Output,
  ): (args: Args, context?: Context<Deps>) => Promise<Awaited<Output>>;

  /** For adapters: the store that the guards use. */
  readonly store: Store;
  /** For adapters: sends `onTrace` an entry, such as a note of content that could not be inspected. */
  report(entry: TraceEntry, context?: Context<Deps>): void;
}
