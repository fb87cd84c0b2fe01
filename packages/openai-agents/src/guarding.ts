import type { GuardrailError } from "@baluster/core";
import { type GuardedRun, Recent } from "@baluster/core/adapter";
import type { AgentInputItem, ModelProvider, RunContext } from "@openai/agents";

/** The error that halted a run. The key is the run's `usage` object, which nested runs share with their parent. */
const thrownHalts = new WeakMap<object, GuardrailError>();

/** The state that the agents, models and tools of one `withGuards` call share. */
export class Guarding {
  /** The ids of calls that reached a guarded tool. */
  readonly invoked = new Recent<string, true>();
  readonly #halts = new WeakMap<RunContext, GuardrailError>();
  readonly #guarded = new WeakMap<object, object>();

  constructor(
    readonly run: GuardedRun,
    readonly modelProvider: ModelProvider | undefined,
  ) {}

  /** Guards an object once, and caches the copy. `finish` runs after caching, because handoffs can form a cycle. */
  once<Thing extends object>(thing: Thing, guard: () => Thing, finish?: (guarded: Thing) => void): Thing {
    const known = this.#guarded.get(thing);
    if (known) return known as Thing;
    const guarded = guard();
    this.#guarded.set(thing, guarded).set(guarded, guarded);
    finish?.(guarded);
    return guarded;
  }

  /**
   * Saves an error for the run's next step to throw. If a tool threw it, the SDK would wrap it in an error of its
   * own.
   */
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

  /** Runs an agent as a tool, and passes a halt on to the outer run. The SDK would only report it to the model. */
  async nested<Output>(runContext: RunContext, work: () => Promise<Output>): Promise<Output> {
    thrownHalts.delete(runContext.usage);
    const output = await work();
    const error = thrownHalts.get(runContext.usage);
    if (error) this.halt(runContext, error);
    return output;
  }

  /**
   * Records rejected calls. The SDK has no hook for them, so they are found as results of calls that reached no
   * tool.
   */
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
