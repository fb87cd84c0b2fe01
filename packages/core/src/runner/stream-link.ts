import { allow, block, type Decision } from "../contract/decision.js";
import { invalid } from "../contract/error.js";
import type { GuardStream } from "../contract/guard.js";
import type { Blocked } from "../contract/result.js";
import { after, type Finding, isPromise, type MaybePromise, type ToolResult } from "../contract/values.js";
import { consult } from "./consult.js";
import { tooLong } from "./limits.js";
import { readReturn } from "./read-return.js";
import { controllerFor, type Outcome, outcomeOfThrow, type Run } from "./run.js";
import type { Step } from "./steps.js";

/** Findings as they are made, with positions in the text that this guard reads. */
export interface StreamFindings {
  /** The guard's name. */
  readonly guard: string;
  /** The guard's place in the running order. */
  readonly order: number;
  /** Those that the guard has just made. */
  readonly findings: readonly Finding[];
  /** The length of the text put in each finding's place, if it was replaced and the guard says. */
  readonly replacementLengths?: readonly number[] | undefined;
}

/** Keeps an endless stream's trace bounded. A text guard's `meta.counts` stays complete. */
const MOST_TRACED_FINDINGS = 10_000;

const UNCHANGED = allow();

type Report = (findings: readonly Finding[], replacementLengths?: readonly number[]) => void;

/** One guard's place in a stream: its own stream if it has one, or else a wait for the whole text. */
export class StreamLink {
  /** The guard wants no more text, as after a truncation. */
  stopped = false;
  readonly #run: Run;
  readonly #step: Step;
  readonly #report: Report;
  readonly #controller: AbortController | undefined;
  readonly #findings: Finding[] = [];
  /** Undefined before the first text, and null for a guard that waits. */
  #stream: GuardStream | null | undefined;
  #waiting = "";
  #released = "";
  #takenSinceRelease = 0;
  #finished = false;
  #durationMs = 0;
  #outcome: Outcome | undefined;

  constructor(run: Run, step: Step, report: Report) {
    this.#run = run;
    this.#step = step;
    this.#report = report;
    this.#controller = controllerFor(step);
  }

  get mayBlock(): boolean {
    return !this.#step.shadow && !this.#finished && !this.#stream?.neverBlocks;
  }

  /** The text that the guard has taken and not released, if it tells. */
  get held(): string | undefined {
    return this.#finished || this.#step.shadow ? "" : this.#stream?.held?.();
  }

  /** Gives the text to hand on, or the block that ends the stream. */
  feed(chunk: string, last: boolean): MaybePromise<string | Blocked> {
    if (this.#finished) return this.stopped ? "" : chunk;
    const started = performance.now();
    const pending = this.#take(chunk, last);
    const busyMs = performance.now() - started;
    this.#run.busyMs += busyMs;
    return after(pending, (outcome) => {
      this.#durationMs += outcome === pending ? busyMs : performance.now() - started;
      if (outcome) this.#note(outcome);
      const failed = outcome?.action === "error";
      const stops = outcome?.action === "transform" && !!outcome.stop;
      const text = this.#released + (failed ? (this.#stream?.held?.() ?? this.#waiting) : "");
      this.#released = "";
      this.stopped = stops && !this.#step.shadow;
      if (last || failed || stops || outcome?.action === "block") this.finish();
      return (outcome && this.#run.verdict(this.#step, outcome)) ?? (this.#step.shadow ? chunk : text);
    });
  }

  /** Writes the guard's one trace entry, if it has looked at anything. */
  finish(): void {
    if (this.#finished) return;
    this.#finished = true;
    if (!this.#outcome) return;
    const findings = this.#findings.length > 0 ? this.#findings : undefined;
    this.#run.record(
      this.#step.name,
      { ...this.#outcome, findings } as Outcome,
      this.#durationMs,
      this.#step,
    );
  }

  #take(chunk: string, last: boolean): MaybePromise<Outcome | undefined> {
    if (this.#stream === undefined) {
      const opened = this.#attempt(() => this.#open());
      if (!isPromise(opened) && opened.action !== "allow") {
        this.#waiting = chunk;
        return opened;
      }
    }
    const { limits } = this.#run.setup;
    if (this.#takenSinceRelease > limits.maxCharacters) return block(tooLong(limits));
    this.#takenSinceRelease += chunk.length;
    const stream = this.#stream;
    if (!stream) {
      this.#waiting += chunk;
      if (this.#waiting.length > limits.maxCharacters) return block(tooLong(limits));
      return last ? this.#checkWhole() : undefined;
    }
    const pushed = chunk ? this.#attempt(() => stream.push(chunk)) : UNCHANGED;
    if (!last) return pushed;
    return after(pushed, (outcome) => {
      if (outcome.action !== "allow" && (outcome.action !== "transform" || outcome.stop)) return outcome;
      this.#note(outcome);
      return this.#attempt(() => stream.end());
    });
  }

  #open(): string {
    const { checks, guard, shadow } = this.#step;
    const { stage } = this.#run;
    // A stream of input is one user message. Only the whole check knows what `roles` make of that.
    const whole = (stage === "input" && guard.roles?.includes("user") === false) || guard.finalOnly;
    const stream = whole ? null : checks.stream?.(this.#run.contextFor(this.#step, this.#controller));
    this.#stream = stream && (stream.held || shadow || !guard.failOpen) ? stream : null;
    return "";
  }

  #attempt(call: () => unknown): MaybePromise<Outcome> {
    return this.#run.attempt(this.#step, this.#controller, call, (returned): Decision => {
      const decision = typeof returned === "string" ? UNCHANGED : readReturn(returned);
      if (decision.action === "block") return decision;
      const text = decision.action === "transform" ? decision.value : returned;
      if (typeof text !== "string") throw invalid("a stream must return text, transform(text) or a block");
      this.#released += text;
      if (text || decision !== UNCHANGED) this.#takenSinceRelease = 0;
      return decision;
    });
  }

  async #checkWhole(): Promise<Outcome | undefined> {
    const run = this.#run;
    const text = this.#waiting;
    const isResult = run.stage === "toolResult";
    const outcome = run.skips(this.#step)
      ? undefined
      : await consult<unknown>(run, this.#step, isResult ? { id: "", name: "", result: text } : text);
    if (outcome?.action === "error") return outcome;
    const changed = outcome?.action === "transform";
    const result = changed ? (isResult ? (outcome.value as ToolResult).result : outcome.value) : text;
    if (typeof result !== "string") return outcomeOfThrow(invalid("a streamed text must stay a string"));
    this.#released = result;
    return outcome;
  }

  #note(outcome: Outcome): void {
    if (outcome.action !== "allow" || !this.#outcome) this.#outcome = outcome;
    if (outcome.action === "error" || !outcome.findings?.length) return;
    this.#findings.push(...outcome.findings.slice(0, MOST_TRACED_FINDINGS - this.#findings.length));
    const replaced = outcome.action === "transform" && !this.#step.shadow;
    this.#report(outcome.findings, replaced ? outcome.replacementLengths : undefined);
  }
}
