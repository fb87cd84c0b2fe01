import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { array, assert, asyncProperty, constantFrom, integer, tuple } from "fast-check";
import { expect, test } from "vitest";
import { pii } from "./index.js";
import { CASES, expectStreamsEqualWhole, redact } from "./testing/texts.js";

const runner = createRunner({ guards: [pii()] });

test("plain prose is held back by at most 24 characters on average", async () => {
  const prose =
    "Thanks for waiting. Your lamp left our depot on 12 March, and should be with you before the weekend. " +
    "If it has not come by then, we can send a replacement or refund you in full. ";
  const stream = runner.openStream();
  let held = 0;
  let total = 0;
  for (const character of prose) {
    held += 1 - (await stream.push(character)).length;
    total += held;
  }
  expect(total / prose.length).toBeLessThanOrEqual(24);
});

test("a heading counts however far back it is", async () => {
  const table = `name,phone\n${"Ada,2079460958\n".repeat(60)}`;
  expect(await redact(table)).not.toMatch(/\d/);
  await expectStreamsEqualWhole(table);
});

test("invisible characters do not hide a cue from a stream", async () => {
  const text = `phone:${"\u200b".repeat(500)} 2079460958`;
  expect(await redact(text)).not.toMatch(/\d/);
  await expectStreamsEqualWhole(text);
});

test("any mix of the cases streams as it is checked whole", async () => {
  const words = constantFrom(...CASES.flatMap(({ text, hide }) => [...text.split(" "), ...hide]));
  const gaps = constantFrom(" ", " ", " ", "", "\n", ", ", "-", ".", ": ", "\t");
  await assert(
    asyncProperty(
      array(tuple(words, gaps), { maxLength: 40, size: "max" }),
      integer({ min: 1, max: 9 }),
      async (parts, size) => {
        const text = parts.flat().join("");
        expect((await streamThrough(runner, chunksOf(text, size))).text).toBe(await redact(text));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
