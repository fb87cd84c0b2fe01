import { mapText } from "@baluster/core/toolkit";
import { chunksOf, streamThrough } from "../chunks.js";
import { shown, type Trial } from "../trial.js";

/** Texts whose repetition has made other libraries slow. */
export const REPETITIVE_TEXTS: readonly string[] = [
  "a",
  " ",
  "1",
  "1 ",
  "1-",
  "1.",
  "a@",
  "a.",
  "f:",
  "[",
  "![](",
  "password=",
  "e\u0301",
  "\uff11",
  "\u200b",
];

/** The first is read by a text guard in one piece. The second shows quadratic work that is cheap for each character. */
const LENGTHS = [16_000, 128_000];
const FACTOR = 16;
// Quadratic work grows 256 times and linear work 16. The line between them leaves room for a busy machine.
const MOST_GROWTH = 64;
const ATTEMPTS = 5;
const SHORT_RUNS = 4;

type Work = (text: string) => Promise<unknown>;

/** The time of one run, averaged over several. */
async function timed(work: Work, unit: string, length: number, runs: number): Promise<number> {
  const text = unit.repeat(Math.ceil(length / unit.length));
  const started = performance.now();
  for (let run = 0; run < runs; run++) await work(text);
  return (performance.now() - started) / runs;
}

/** Compares a guard only with itself, however quick it is. Timings are noisy, so it fails only if every attempt is slow. */
async function growsTooFast(work: Work, unit: string, length: number): Promise<boolean> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const long = await timed(work, unit, length, 1);
    if (long <= MOST_GROWTH * (await timed(work, unit, length / FACTOR, SHORT_RUNS))) return false;
  }
  return true;
}

/** The example with a text in place of each of its own, so that a rule on one argument is reached. */
function refilled(value: unknown, text: string): unknown {
  if (typeof value === "string") return text;
  const names = (key?: string) => key === "role" || key === "name" || key === "id" || key === "type";
  return mapText(value, (own, { kind, key }) => (kind === "string" && !names(key) ? text : own));
}

export async function takesLinearTime(trial: Trial): Promise<void> {
  const { stage, context, example, subject } = trial;
  // One example of each shape reaches the same code as all of them.
  const shape = (value: unknown) =>
    typeof value === "string" ? "" : ((value as { name?: unknown })?.name ?? 0);
  const first = subject.examples.find(
    (other) =>
      other.stage === example.stage &&
      shape(other.value) === shape(example.value) &&
      other.before?.length === example.before?.length,
  );
  if (first !== example) return;

  const guards = [subject.guard()];
  const ways: Record<string, Work> = {
    whole: (text) => trial.check(trial.runner(guards), refilled(example.value, text)),
  };
  const { before } = example;
  if (before) {
    ways["in the earlier steps"] = (text) =>
      trial.prepare(
        trial.runner(guards),
        before.map((step) => ({ ...step, value: refilled(step.value, text) })),
      );
  }
  if (typeof example.value === "string" && stage !== "toolCall") {
    ways.streamed = async (text) =>
      streamThrough(await trial.prepare(trial.runner(guards)), chunksOf(text, 16), context, { stage });
  }
  for (const [way, work] of Object.entries(ways)) {
    for (const unit of [...(subject.repetitive ?? []), ...REPETITIVE_TEXTS]) {
      for (const length of LENGTHS) {
        trial.require(
          !(await growsTooFast(work, unit, length)),
          `${length} characters of ${shown(unit)}, ${way}, took over ${MOST_GROWTH} times as long as ${length / FACTOR}`,
        );
      }
    }
  }
}
