import type { AuditDetails } from "../audit/event.js";
import { type Listeners, sendAudit, sendTrace } from "../audit/send.js";
import type { Context, GuardContext } from "../contract/context.js";
import { block, type Decision } from "../contract/decision.js";
import { GuardrailError, isInvalid } from "../contract/error.js";
import type { Blocked, TraceEntry } from "../contract/result.js";
import { isPromise, type MaybePromise, type Stage } from "../contract/values.js";
import type { Store } from "../state/store.js";
import { pause, SLICE_MS } from "../text/pace.js";
import type { Limits } from "./limits.js";
import type { Step } from "./steps.js";
import { wait } from "./wait.js";

export interface Setup extends Listeners {
  readonly steps: Record<Stage, Step[]>;
  readonly store: Store;
  readonly storeTimeoutMs: number;
  readonly limits: Limits;
  readonly paths?: GuardContext["paths"];
}

/** The options of `previewToolCall`. */
export interface PreviewOptions {
  /** Puts a guard's inline question to the person, and keeps the answer for the check that follows. Default: false. */
  readonly ask?: boolean;
}

export interface Failed {
  readonly action: "error";
  readonly reason: string;
  readonly error?: unknown;
}

export type Outcome<T = unknown> = Decision<T> | Failed;

const USER_MESSAGES: Record<Stage, string> = {
  input: "Sorry, this message cannot be processed.",
  output: "Sorry, this reply cannot be shown.",
  toolCall: "The tool did not run.",
  toolResult: "The tool ran, but its result was withheld.",
};

/** The message of a foreign error may quote the checked value, so only its class is named. */
export function outcomeOfThrow(error: unknown): Outcome<never> {
  if (!GuardrailError.is(error)) {
    const thrown = error instanceof Error ? error.constructor.name : typeof error;
    return { action: "error", reason: `the guard threw ${thrown} (see the trace entry's error)`, error };
  }
  const { code, reason, userMessage } = error;
  return code === "failure" ? { action: "error", reason, error } : block(reason, { userMessage });
}

/** One check or stream: calls guards safely, and keeps the trace. */
export class Run {
  readonly trace: TraceEntry[] = [];
  /** The tool whose call or result is checked, for the audit log. */
  tool: { readonly id?: string; readonly name: string } | undefined;
  /** For the audit log: the type of each hidden value that a guard has put back. */
  revealed: Map<Step, string[]> | undefined;

  /** How long guards have held the event loop since this run last gave it a turn. */
  busyMs = 0;

  constructor(
    readonly setup: Setup,
    readonly stage: Stage,
    readonly context: Context,
    /** Given for a preview, which spends nothing. */
    readonly preview?: PreviewOptions,
  ) {}

  skips({ guard }: Step): boolean {
    return this.stage === "output" && !!guard.finalOnly && this.context.final === false;
  }

  /** Gives the event loop a turn, if one is due. */
  turnIfDue(): Promise<void> | undefined {
    if (this.busyMs < SLICE_MS) return undefined;
    this.busyMs = 0;
    return pause(this.context.signal);
  }

  contextFor(step: Step, controller?: AbortController): GuardContext {
    const { context } = this;
    const { guard, shadow } = step;
    const dryRun = shadow || !!this.preview;
    return {
      stage: this.stage,
      store: this.setup.store,
      limits: this.setup.limits,
      paths: this.setup.paths,
      dryRun,
      roles: guard.roles,
      scope: guard.scope,
      signal: controller?.signal ?? context.signal,
      conversationId: context.conversationId,
      userId: context.userId,
      messages: context.messages,
      deps: context.deps,
      usage: context.usage,
      tags: context.tags,
      final: context.final,
      toolCallId: context.toolCallId,
      onReveal: this.setup.onAudit && !dryRun ? this.revealCounter(step) : undefined,
    };
  }

  private revealCounter(step: Step): (type: string) => void {
    this.revealed ??= new Map();
    // A guard that is asked again about a tool call reveals the same values again.
    const types = (this.stage !== "toolCall" && this.revealed.get(step)) || [];
    this.revealed.set(step, types);
    return (type) => void types.push(type);
  }

  /** Sends `onAudit` an event about this check. */
  audit(details: AuditDetails): void {
    const { stage, tool } = this;
    const about = { stage, tool: tool?.name, toolCallId: tool?.id || undefined };
    sendAudit(this.setup, { ...about, preview: this.preview ? true : undefined, ...details }, this.context);
  }

  /** Turns a throw or a timeout into an outcome. Only the caller's abort escapes. */
  attempt<T>(
    { guard: { timeoutMs } }: Step,
    controller: AbortController | undefined,
    call: () => unknown,
    read: (returned: unknown) => MaybePromise<Decision<T>>,
  ): MaybePromise<Outcome<T>> {
    const { signal } = this.context;
    const failed = (error: unknown) => {
      signal?.throwIfAborted();
      return outcomeOfThrow(error);
    };
    try {
      signal?.throwIfAborted();
      const returned = call();
      const decision = isPromise(returned)
        ? wait(returned, { signal, timeoutMs, controller }).then(read)
        : read(returned);
      return isPromise(decision) ? decision.then(undefined, failed) : decision;
    } catch (error) {
      return failed(error);
    }
  }

  record(guard: string, outcome: Outcome, durationMs: number, step?: Step): void {
    const entry: { -readonly [Key in keyof TraceEntry]: TraceEntry[Key] } = {
      guard,
      stage: this.stage,
      action: outcome.action,
      durationMs,
    };
    if (outcome.reason) entry.reason = outcome.reason;
    if (outcome.action === "error") Object.defineProperty(entry, "error", { value: outcome.error });
    else {
      if (outcome.meta) entry.meta = outcome.meta;
      if (outcome.findings) entry.findings = outcome.findings;
    }
    if (step?.shadow) entry.shadow = true;
    if (step?.reveals) entry.reveal = true;
    if (this.preview) entry.preview = true;
    this.trace.push(entry);
    if (this.setup.onTrace) sendTrace(this.setup, entry, this.context);
  }

  /** The result that ends the run, if this outcome does. */
  verdict({ name, guard, shadow }: Step, outcome: Outcome): Blocked | undefined {
    if (shadow) return undefined;
    if (outcome.action === "block") {
      return this.blocked(name, "violation", outcome.reason, guard.userMessage ?? outcome.userMessage);
    }
    if (outcome.action !== "error" || (guard.failOpen && !isInvalid(outcome.error))) return undefined;
    return this.blocked(name, "failure", outcome.reason, guard.userMessage);
  }

  blocked(guard: string, code: Blocked["code"], reason: string, userMessage?: string): Blocked {
    userMessage ||= USER_MESSAGES[this.stage];
    return { action: "block", code, guard, reason, userMessage, trace: this.trace };
  }

  /** Ends the run for a cause of the runner's own, such as a limit. */
  refuse(name: string, outcome: Outcome<never>): Blocked {
    this.record(name, outcome, 0);
    return this.blocked(name, outcome.action === "error" ? "failure" : "violation", `${outcome.reason}`);
  }
}

export const controllerFor = ({ guard }: Step): AbortController | undefined =>
  guard.timeoutMs === undefined ? undefined : new AbortController();
