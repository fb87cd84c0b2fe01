// pii with its two detector packages. The records are model-labelled, and every personal detail is invented.
import { readFileSync } from "node:fs";
import { createRunner } from "@baluster/core";
import { type PiiOptions, pii } from "@baluster/pii";
import { identifiers } from "@baluster/pii-ids";
import { addresses, names } from "@baluster/pii-names";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { describe, expect, test } from "vitest";

const RECORDS = readFileSync(new URL("records.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const context = { conversationId: "chat" };
const textOf = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
const runnerWith = (options: PiiOptions) =>
  createRunner({
    guards: [pii({ fields: true, detectors: [names(), addresses(), identifiers()], ...options })],
  });

describe.for(RECORDS)("$id", ({ result, hide, keep }) => {
  function expectRight(text: string) {
    expect(hide.filter((value: string) => text.includes(value))).toEqual([]);
    expect(keep.filter((value: string) => !text.includes(value))).toEqual([]);
  }

  test.for(["label", "token"] as const)(
    "as a tool's result, with a %s, and again in the history",
    async (replacement) => {
      const runner = runnerWith({ replacement });
      for (const given of [result, textOf(result)]) {
        const checked: any = await runner.checkToolResult({ id: "1", name: "crm", result: given }, context);
        const content = textOf(checked.value.result);
        expectRight(content);
        if (typeof result !== "string") expect(Object.keys(JSON.parse(content))).toEqual(Object.keys(result));
        expect(await runner.checkInput([{ role: "tool", content }], context)).toMatchObject({
          action: "allow",
        });
      }
    },
  );

  test("pasted into a message, whole and streamed", async () => {
    const runner = runnerWith({});
    for (const text of [
      textOf(result),
      typeof result === "string" ? result : JSON.stringify(result, null, 2),
    ]) {
      const { value } = (await runner.checkOutput(text)) as any;
      expectRight(value);
      for (const size of [1, 2, 3, 7, 64])
        expect((await streamThrough(runner, chunksOf(text, size))).text).toBe(value);
    }
  });
});

test("the model sees tokens, and the user reads what they typed", async () => {
  const runner = runnerWith({ replacement: "token", reveal: { output: "own" } });
  const typed = "My name is Priya Raman, born on 12 April 1988. I live at 14 Elm Road.";
  const seen = "My name is [PERSON_1], born on [DATE_OF_BIRTH_1]. I live at [STREET_ADDRESS_1].";
  expect(await runner.checkInput(typed, context)).toMatchObject({ value: seen });
  expect((await streamThrough(runner, chunksOf(seen, 3), context)).text).toBe(typed);
});
