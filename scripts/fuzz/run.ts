// pnpm fuzz [--seed N] [--runs N]: checks that no guard fails, spans stay in bounds, and streams match whole texts.
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import {
  asyncProperty,
  check,
  defaultReportMessage,
  type IAsyncProperty,
  integer,
  jsonValue,
  oneof,
} from "fast-check";
import { chunksOf, createRunner, type Runner, streamThrough, textGuards } from "../bench/built.ts";
import { trickyText } from "./fragments.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, runs: { type: "string", default: "5000" } },
});
const settings = { seed: Number(values.seed), numRuns: Number(values.runs), includeErrorInReport: true };
assert(Number.isInteger(settings.seed) && settings.numRuns >= 1, "--seed and --runs take whole numbers");

async function holdsForText(runner: Runner, text: string, size: number): Promise<void> {
  const whole = await runner.checkOutput(text);
  assert(whole.action !== "block", `no answer: ${whole.trace[0]?.error ?? whole.trace[0]?.reason}`);
  for (const { start, end } of whole.trace[0]?.findings ?? []) {
    assert(start >= 0 && start < end && end <= text.length, "a span is out of bounds");
  }
  const streamed = await streamThrough(runner, chunksOf(text, size));
  assert.ifError(streamed.error);
  assert.equal(streamed.text, whole.value);
}

/** Tests core's scanner of JSON text: a redacted result must still be valid JSON. */
async function holdsForJson(runner: Runner, value: unknown): Promise<void> {
  const checked = await runner.checkToolResult({ id: "call", name: "tool", result: JSON.stringify([value]) });
  assert(checked.action !== "block", "no answer");
  JSON.parse(checked.value.result);
}

async function fuzz<Values>(name: string, property: IAsyncProperty<Values>): Promise<void> {
  const outcome = await check(property, settings);
  console.log(`${name}: ${defaultReportMessage(outcome) ?? `${outcome.numRuns} texts passed`}`);
  if (outcome.failed) process.exitCode = 1;
}

const sizes = oneof(integer({ min: 1, max: 3 }), integer({ min: 4, max: 64 }));
const onTexts = (runner: Runner) =>
  asyncProperty(trickyText, sizes, (text, size) => holdsForText(runner, text, size));

for (const guard of textGuards()) await fuzz(guard.name, onTexts(createRunner({ guards: [guard] })));

const scanners = createRunner({ guards: textGuards() });
await fuzz("all together", onTexts(scanners));
await fuzz(
  "JSON text",
  asyncProperty(trickyText, jsonValue(), (text, value) =>
    holdsForJson(scanners, { [text]: value, text, inner: JSON.stringify({ text, value }) }),
  ),
);
