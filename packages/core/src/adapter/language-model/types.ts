// The language model specification of `@ai-sdk/provider`, versions 2 to 4, as far as guards need to know it.
import type { ToolCall } from "../../contract/values.js";
import type { GuardedRun } from "../guarded-run.js";
import type { Refusals } from "./refusals.js";

/** A part of a message, of a whole reply or of a stream. Which fields it has depends on its `type`. */
export interface ModelPart {
  readonly type: string;
  readonly [field: string]: unknown;
}

export interface PromptMessage {
  readonly role: string;
  readonly content: string | readonly ModelPart[];
}

/** What `doGenerate` and `doStream` take. */
export interface ModelParams {
  readonly prompt: readonly object[];
  readonly tools?: readonly { readonly type: string; readonly name: string }[] | undefined;
  readonly responseFormat?: { readonly type: string } | undefined;
  readonly abortSignal?: AbortSignal | undefined;
  readonly headers?: unknown;
}

/** What `doGenerate` gives. */
export interface ModelResult {
  readonly content: readonly object[];
  readonly usage: unknown;
  readonly finishReason: unknown;
  readonly request?: unknown;
  readonly response?: { readonly headers?: unknown } | undefined;
}

/** What an adapter knows of the tools around a model. */
export interface ModelHost {
  /**
   * What checks a tool's calls. "guarded": the adapter, which also checks its results. "remote": the adapter, but
   * its results first show in a prompt. "caller": nothing else, so they are checked with the reply. Undefined: nothing.
   */
  toolKind(name: string): "guarded" | "remote" | "caller" | undefined;
  /** Where the adapter notes the calls that it refuses. */
  readonly refusals: Refusals;
  /** Sees the calls of a reply that has passed, before the framework does. What it throws ends the reply. */
  onCalls?(calls: readonly ToolCall<string>[], run: GuardedRun): Promise<void>;
  /** Gives a part to send while `delta` is held back, so that the framework does not time out. */
  keepAlive?(delta: ModelPart): ModelPart | undefined;
}
