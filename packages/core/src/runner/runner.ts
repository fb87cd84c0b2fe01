import type { AuditListener } from "../audit/event.js";
import type { TraceListener } from "../audit/send.js";
import type { Context } from "../contract/context.js";
import type { GuardList } from "../contract/guard.js";
import type { Blocked, Passed, Result, TraceEntry } from "../contract/result.js";
import type { Message, ToolCall, ToolResult } from "../contract/values.js";
import type { Store } from "../state/store.js";
import type { Limits } from "./limits.js";
import type { OpenStream, StreamOptions } from "./open-stream.js";
import type { Chunks, GuardedStream } from "./pull-stream.js";
import type { PreviewOptions } from "./run.js";

export interface RunnerOptions<Deps = unknown> {
  readonly guards: GuardList<Deps>;
  /** Default: `memoryStore()`. */
  readonly store?: Store;
  /** How long one use of the store may take before the check blocks. Default: 2,000. */
  readonly storeTimeoutMs?: number;
  /** Gets each guard's trace entry as it is made. */
  readonly onTrace?: TraceListener;
  /** Gets an event for each verdict, request, answer, spending, reveal and erasure. */
  readonly onAudit?: AuditListener;
  readonly limits?: Partial<Limits>;
}

type Checked<T> = Promise<Passed<T> | Blocked>;

/** A guard may rewrite a string, so a literal type does not survive a check. */
type Widened<T> = T extends string ? string : T;

export interface Runner<Deps = unknown> {
  checkInput<Input extends string | readonly Message[]>(
    input: Input,
    context?: Context<Deps>,
  ): Checked<Widened<Input>>;
  checkOutput<Output>(output: Output, context?: Context<Deps>): Checked<Widened<Output>>;
  /** Spends approvals and budgets if the call is let through. Run `result.value`, not the original. */
  checkToolCall<Call extends ToolCall>(call: Call, context?: Context<Deps>): Promise<Result<Call>>;
  /** The same verdict, but spends nothing, and by default asks nobody. Its request can be approved. */
  previewToolCall<Call extends ToolCall>(
    call: Call,
    context?: Context<Deps>,
    options?: PreviewOptions,
  ): Promise<Result<Call>>;
  checkToolResult<Tool extends ToolResult>(result: Tool, context?: Context<Deps>): Checked<Tool>;

  /** Throws `GuardrailError` unless the request is open, and is this user's in this conversation. */
  approve(requestId: string, answer?: { readonly by?: string }, context?: Context<Deps>): Promise<void>;
  reject(
    requestId: string,
    answer?: { readonly by?: string; readonly reason?: string },
    context?: Context<Deps>,
  ): Promise<void>;

  /** A block throws `GuardrailError` from the iterator. That, an abort and a `break` cancel the source. */
  stream(chunks: Chunks, context?: Context<Deps>, options?: StreamOptions): GuardedStream;
  /** The same for text that is pushed to you, such as one field of a stream of events. */
  openStream(context?: Context<Deps>, options?: StreamOptions): OpenStream;

  /** Guards a function at both ends. What does not pass throws `GuardrailError`. */
  wrap<Input extends string | readonly Message[] = string, Output = unknown>(
    fn: (input: Input, context: Context<Deps>) => Output,
  ): (input: Input, context?: Context<Deps>) => Promise<Widened<Awaited<Output>>>;
  /**
   * The same for a tool. The call's id is `context.toolCallId`. Guards marked `first` are shown the message of an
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
