import type { GuardrailError, Message } from "@baluster/core";
import { type GuardedRun, Recent } from "@baluster/core/adapter";
import type { Refusals } from "@baluster/core/adapter/language-model";
import type { ModelMessage, ToolSet } from "ai";

/** The guards' verdict on a call, passed from the approval hook to `execute`. */
export type Outcome = { readonly args: unknown; readonly run: GuardedRun } | { readonly refusal: string };

type DecidedCall = { readonly id: string; readonly input: unknown; readonly outcome: Outcome };

/** Looks a tool up by name, ignoring inherited keys such as "constructor". */
export const toolNamed = (tools: ToolSet | undefined, name: string): ToolSet[string] | undefined =>
  tools && Object.hasOwn(tools, name) ? tools[name] : undefined;

/** The state that the hooks of one `withGuards` call share. An agent may use it for several runs. */
export class Session {
  /** How many streams are passing through the adapter's transform. */
  openTransforms = 0;
  /** How many requests the guarded models have been given. */
  modelCalls = 0;
  /** By call id, the arguments as the model wrote them and as the transform showed them, where those differ. */
  readonly shownCalls = new Recent<string, { readonly written: unknown; readonly shown: unknown }>();
  /** By prompt, the errors of blocked requests that the SDK is about to retry. The retry gets the same error. */
  readonly retried = new Recent<string, GuardrailError>();
  // The SDK passes every hook of a step the same array of messages, so that array identifies the step.
  readonly #checkedSteps = new WeakMap<ModelMessage[], Promise<readonly Message[]>>();
  readonly #decided = new WeakMap<ModelMessage[], DecidedCall[]>();

  constructor(
    readonly run: GuardedRun,
    readonly refusals: Refusals,
    /** Whether a blocked call ends the run. */
    readonly halts: boolean,
  ) {}

  /**
   * The run with a call's checked prompt. A resumed call runs before any model call, so its messages are checked
   * here.
   */
  async runFor(id: string, messages: ModelMessage[], resumed: boolean): Promise<GuardedRun> {
    const prompt = !resumed && this.run.issued(id)?.messages;
    if (prompt) return this.run.with({ messages: prompt });
    const checked = this.#checkedSteps.get(messages) ?? this.run.storedInput(messages);
    this.#checkedSteps.set(messages, checked);
    return this.run.with({ messages: await checked });
  }

  /** Saves the verdict on a call for `execute`. */
  keep(messages: ModelMessage[], call: DecidedCall): void {
    this.#decided.set(messages, [...(this.#decided.get(messages) ?? []), call]);
  }

  /** Removes and returns the saved verdict, if it was for this very input object. */
  take(messages: ModelMessage[], id: string, input: unknown): Outcome | undefined {
    const calls = this.#decided.get(messages) ?? [];
    const at = calls.findIndex((call) => call.id === id && Object.is(call.input, input));
    return at < 0 ? undefined : calls.splice(at, 1)[0]?.outcome;
  }
}
