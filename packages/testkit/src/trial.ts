import {
  type Context,
  createRunner,
  type GuardList,
  type Result,
  type Runner,
  type Stage,
  type Store,
  type TraceEntry,
} from "@baluster/core";
import { fingerprint } from "@baluster/core/toolkit";
import { stringify } from "fast-check";
import { checkIn, stageFor } from "./decide.js";
import type { Example, Subject } from "./subject.js";

export const passes = <T>(result: Result<T>): result is Result<T> & { value: T } => "value" in result;

export const isSame = async (a: unknown, b: unknown): Promise<boolean> =>
  a === b || (await fingerprint(a)) === (await fingerprint(b));

export const shown = (value: unknown): string => stringify(value).slice(0, 300);

/** One example, ready to be run in the ways that the checks need. */
export class Trial {
  readonly stage: Stage;
  readonly context: Context;

  constructor(
    readonly subject: Subject,
    readonly example: Example,
  ) {
    this.stage = stageFor(subject.guard(), example.value, example.stage);
    this.context = { conversationId: "conversation", userId: "user", ...example.context };
  }

  runner(guards: GuardList = [this.subject.guard()], store?: Store): Runner {
    return createRunner({ guards, store });
  }

  /** Takes a runner through the example's earlier steps. */
  async prepare(runner: Runner = this.runner(), steps = this.example.before ?? []): Promise<Runner> {
    for (const { value, stage, context } of steps) {
      await checkIn(runner, stageFor(this.subject.guard(), value, stage), value, {
        ...this.context,
        ...context,
      });
    }
    return runner;
  }

  /** The earlier steps, and then the value. */
  async check(runner?: Runner, value?: unknown): Promise<Result<unknown>> {
    return this.checkAlone(await this.prepare(runner), value);
  }

  /** A check, with the trace of the earlier steps too. */
  async traced(): Promise<{ result: Result<unknown>; trace: TraceEntry[] }> {
    const trace: TraceEntry[] = [];
    const runner = createRunner({ guards: [this.subject.guard()], onTrace: (entry) => trace.push(entry) });
    return { result: await this.check(runner), trace };
  }

  checkAlone(runner: Runner = this.runner(), value: unknown = this.example.value): Promise<Result<unknown>> {
    return checkIn(runner, this.stage, value, this.context);
  }

  require(holds: boolean, otherwise: string): void {
    if (!holds) throw new Error(`${this.example.name ?? shown(this.example.value)}: ${otherwise}`);
  }
}
