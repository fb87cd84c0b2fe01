import { array, nat, sample } from "fast-check";
import { chunksOf, streamThrough } from "../chunks.js";
import { passes, shown, type Trial } from "../trial.js";

const SIZES = [1, 2, 3, 7, 64];
const RANDOM_CHUNKINGS = 20;

function chunkings(text: string, seed: number): string[][] {
  const cuts = sample(array(nat(text.length), { maxLength: 12 }), { seed, numRuns: RANDOM_CHUNKINGS });
  return [
    ...SIZES.map((size) => chunksOf(text, size)),
    ...cuts.map((points) =>
      [0, ...points.sort((a, b) => a - b)].map((start, index, all) => text.slice(start, all[index + 1])),
    ),
  ];
}

export async function streamsAsItsWhole(trial: Trial): Promise<void> {
  const { stage, context, example, subject } = trial;
  if (typeof example.value !== "string" || stage === "toolCall") return;
  const whole = await trial.check();
  const firstMatch = whole.trace
    .flatMap(({ findings = [] }) => findings)
    .reduce((first, { start }) => Math.min(first, start), Infinity);
  for (const chunks of chunkings(example.value, subject.seed ?? 1)) {
    const { text, error } = await streamThrough(await trial.prepare(), chunks, context, { stage });
    const cut = `in chunks ${shown(chunks)}`;
    if (passes(whole)) {
      trial.require(!error, `the whole passed, but ${cut} it was blocked: ${error?.reason}`);
      trial.require(
        text === whole.value,
        `the whole gave ${shown(whole.value)}, but ${cut} it gave ${shown(text)}`,
      );
    } else {
      trial.require(!!error, `the whole was blocked, but ${cut} it passed`);
      const leaked = text.length > firstMatch || example.sensitive?.some((secret) => text.includes(secret));
      trial.require(!leaked, `${cut}, part of a match was released: ${shown(text)}`);
    }
  }
}
