import type { Context, Guard, Stage } from "@baluster/core";

/** A check that comes before an example's own, in the same conversation. Its verdict does not matter. */
export type EarlierStep<Deps = unknown> = Pick<Example<Deps>, "value" | "stage" | "context">;

/** A value, and what the guard must make of it. */
export interface Example<Deps = unknown> {
  /** A string, messages, a structured reply, a tool call or a tool result. */
  readonly value: unknown;
  readonly action: "allow" | "transform" | "block" | "confirm";
  /** Checked first, in order, for a guard whose verdict depends on what it has seen. */
  readonly before?: readonly EarlierStep<Deps>[];
  /** What a transform must give. */
  readonly result?: unknown;
  /** Text that must be in no evidence, and not let through. What is found in a string counts by itself. */
  readonly sensitive?: readonly string[];
  /** Default: as for `decide`. */
  readonly stage?: Stage;
  /** Laid over a context that has a `conversationId` and a `userId`. */
  readonly context?: Context<Deps>;
  readonly name?: string;
}

/** A guard under test. */
export interface Subject<Deps = unknown> {
  /** Makes the guard afresh, with `failOpen` and `mode` left at their defaults. */
  readonly guard: () => Guard<Deps>;
  /** At least one that is allowed, and one that is not. */
  readonly examples: readonly Example<Deps>[];
  /** Makes the guard with something that it relies on broken, such as a model that throws. */
  readonly broken?: () => Guard<Deps>;
  /**
   * Adds the test "takes linear time". It measures time, so keep it out of the tests that must pass on a busy
   * machine. Default: whether the environment variable `BALUSTER_TIMED` is 1.
   */
  readonly timed?: boolean;
  /** More texts to repeat in the check of linear time: the starts of your own patterns. */
  readonly repetitive?: readonly string[];
  /** For the random chunkings. */
  readonly seed?: number;
}

/** The `test` function of Vitest, Jest, Bun, Deno or `node:test`. */
export type RegisterTest = (name: string, run: () => Promise<void>) => unknown;
