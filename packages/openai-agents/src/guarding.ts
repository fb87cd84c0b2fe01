import type { GuardrailError } from "@baluster/core";
import { type GuardedRun, Recent } from "@baluster/core/adapter";
import type { AgentInputItem, ModelProvider, RunContext } from "@openai/agents";

/** By a run's usage, which the runs nested in it share: the halt that ended one of them. */
const thrownHalts = new WeakMap<object, GuardrailError>();

/** What the agents, models and tools of one `withGuards` tell each other. */
export class Guarding {
  /** The ids of calls that reached a guarded tool. */
  readonly invoked = new Recent<string, true>();
  readonly #halts = new WeakMap<RunContext, GuardrailError>();
  readonly #guarded = new WeakMap<object, object>();

  constructor(
    readonly run: GuardedRun,
    readonly modelProvider: ModelProvider | undefined,
  ) {}

  /** Guards a thing once. `finish` may meet the same thing again, as agents hand off in circles. */
  once<Thing extends object>(thing: Thing, guard: () => Thing, finish?: (guarded: Thing) => void): Thing {
    const known = this.#guarded.get(thing);
    if (known) return known as Thing;
    const guarded = guard();
    this.#guarded.set(thing, guarded).set(guarded, guarded);
    finish?.(guarded);
    return guarded;
  }

  /** The SDK wraps what a tool throws in an error of its own, so the run's next step throws it instead. */
  halt(runContext: RunContext, error: GuardrailError): void {
    this.#halts.set(runContext, error);
  }

  throwIfHalted(runContext: RunContext): void {
    const error = this.#halts.get(runContext);
    this.#halts.delete(runContext);
    if (!error) return;
    thrownHalts.set(runContext.usage, error);
    throw error;
  }

  /** Runs an agent as a tool. The SDK would tell the model of a halt in it, as of any tool's error. */
  async nested<Output>(runContext: RunContext, work: () => Promise<Output>): Promise<Output> {
    thrownHalts.delete(runContext.usage);
    const output = await work();
    const error = thrownHalts.get(runContext.usage);
    if (error) this.halt(runContext, error);
    return output;
  }

  /** The SDK tells no hook of a person's "no". It shows as the result of a call that reached no tool. */
  async recordRejections(items: readonly AgentInputItem[]): Promise<void> {
    const latest = items.slice(items.findLastIndex(({ type }) => type === "function_call") + 1);
    for (const item of latest) {
      if (item.type !== "function_call_result" || this.invoked.take(item.callId)) continue;
      await this.run.reject(item.callId);
    }
  }
}

/** A copy with the same class, and with the fields that a spread would drop. */
export const copyOf = <Thing extends object>(thing: Thing): Thing =>
  Object.create(Object.getPrototypeOf(thing), Object.getOwnPropertyDescriptors(thing));
