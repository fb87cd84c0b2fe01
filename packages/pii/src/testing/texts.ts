import { readFileSync } from "node:fs";
import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { expect } from "vitest";
import { type FindPiiOptions, findPii, type PiiOptions, pii } from "../index.js";

/** Model-labelled. Every personal detail in them is invented. */
export const CASES: { id: string; text: string; hide: string[]; keep: string[] }[] = readFileSync(
  new URL("cases.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const valuesIn = (text: string, options?: FindPiiOptions): string[] =>
  findPii(text, options).map(({ start, end }) => text.slice(start, end));

export async function redact(value: unknown, options?: PiiOptions) {
  const result = await createRunner({ guards: [pii(options)] }).checkOutput(value);
  if (result.action === "block") throw new Error(result.reason);
  return result.value;
}

export async function expectStreamsEqualWhole(text: string, options?: PiiOptions) {
  const runner = createRunner({ guards: [pii(options)] });
  const whole = await redact(text, options);
  for (const size of [1, 2, 3, 7, 64]) {
    expect((await streamThrough(runner, chunksOf(text, size))).text, `chunks of ${size}`).toBe(whole);
  }
}
