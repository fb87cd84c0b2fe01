import type { GuardrailError, Message } from "@baluster/core";
import { type GuardedRun, Recent } from "@baluster/core/adapter";
import type { ModelMessage, ToolSet } from "ai";

interface ClearedCall {
  readonly id: string;
  readonly input: unknown;
  /** What the tool is to get. */
  readonly args: unknown;
  readonly run: GuardedRun;
}

/** What the hooks of one `withGuards` tell each other. An agent may share it between runs. */
export class Session {
  /** By call id, the calls that the adapter refused, each with the error that is to end the run, if any. */
  readonly refused = new Recent<string, GuardrailError | undefined>();
  /** Whether `streamText` has taken up the transform that cleans the arguments it shows. */
  cleansShownCalls = false;
  /** By call id, the arguments that the transform has changed. */
  readonly shownCalls = new Recent<string, { readonly written: unknown; readonly shown: unknown }>();
  readonly #prompts = new Recent<string, readonly Message[] | undefined>();
  // The SDK gives every hook of one step the same array of messages.
  readonly #checkedSteps = new WeakMap<ModelMessage[], Promise<readonly Message[]>>();
  readonly #cleared = new WeakMap<ModelMessage[], ClearedCall[]>();

  constructor(
    readonly run: GuardedRun,
    readonly tools: ToolSet,
    /** Whether a blocked call ends the run. */
    readonly halts: boolean,
  ) {}

  tool(name: string): ToolSet[string] | undefined {
    return Object.hasOwn(this.tools, name) ? this.tools[name] : undefined;
  }

  /** Notes the checked prompt that led to a call. If two runs use one id, neither can rely on it. */
  noteCall(id: string, prompt: readonly Message[] | undefined): void {
    this.#prompts.set(id, this.#prompts.has(id) ? undefined : prompt);
  }

  /** The run for one call. An approved call comes before any model call, so its input is checked here. */
  async runFor(id: string, messages: ModelMessage[], resumed: boolean): Promise<GuardedRun> {
    const prompt = this.#prompts.take(id);
    if (prompt && !resumed) return this.run.with({ messages: prompt });
    const checked = this.#checkedSteps.get(messages) ?? this.run.input(messages);
    this.#checkedSteps.set(messages, checked);
    return this.run.with({ messages: await checked });
  }

  clear(messages: ModelMessage[], call: ClearedCall): void {
    this.#cleared.set(messages, [...(this.#cleared.get(messages) ?? []), call]);
  }

  takeCleared(messages: ModelMessage[], id: string, input: unknown): ClearedCall | undefined {
    const calls = this.#cleared.get(messages) ?? [];
    const at = calls.findIndex((call) => call.id === id && Object.is(call.input, input));
    return at < 0 ? undefined : calls.splice(at, 1)[0];
  }
}
