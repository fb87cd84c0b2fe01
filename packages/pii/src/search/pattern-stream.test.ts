import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { array, assert, asyncProperty, constantFrom, integer } from "fast-check";
import { expect, test } from "vitest";
import { pii } from "../index.js";
import { redact } from "../testing/texts.js";

const runnerOf = (pattern: RegExp) => createRunner({ guards: [pii({ patterns: { STAFF: pattern } })] });

test.each([
  [/\bE-\d{5}\b/, 10],
  [/E-\d+/, 10],
  [/staff no\. \d{1,6}/i, 30],
  [/(?<=badge: ).*/, 60],
])("%s holds back at most %i characters", async (pattern, most) => {
  const stream = runnerOf(pattern).openStream();
  let held = 0;
  for (const character of "Your lamp has left our depot, and is on its way to you.\n".repeat(5)) {
    held += 1 - (await stream.push(character)).length;
    expect(held).toBeLessThanOrEqual(most);
  }
});

test("a RegExp that can run over lines makes the stream wait for its end", async () => {
  const stream = runnerOf(/BEGIN.*END/s).openStream();
  expect(await stream.push(`BEGIN ${"a line\n".repeat(100)}`)).toBe("");
});

const pieces = constantFrom(..."aab1-", " ", "\n", "\r\n", "😀", "ab ab", "1".repeat(220));

test.each([
  /\d{3}/,
  /\b\w{2}\b/,
  /^a|b$/,
  /^a.*$/m,
  /a\s?b(?! ?1)/,
  /(?<=a{1,3}[ -])\w+/,
  /(?<![ab]+-)1/,
  /(?<=^a?)b/,
  /(\w{1,2}) \1/,
  /(?<=\1(a.))b/,
  /a(?=[^\n]*1)/,
  /.{2}😀?/su,
  /b*/,
  /a[^b]*b/,
])("%s finds the same in a stream as in the whole", async (pattern) => {
  const runner = runnerOf(pattern);
  await assert(
    asyncProperty(
      array(pieces, { maxLength: 30, size: "max" }),
      integer({ min: 1, max: 6 }),
      async (parts, size) => {
        const text = parts.join("");
        const whole = await redact(text, { patterns: { STAFF: pattern } });
        expect((await streamThrough(runner, chunksOf(text, size))).text).toBe(whole);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});
