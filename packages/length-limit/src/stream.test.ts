import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import fc from "fast-check";
import { Tiktoken } from "js-tiktoken/lite";
import ranks from "js-tiktoken/ranks/gpt2";
import { expect, test } from "vitest";
import { lengthLimit } from "./index.js";
import { UNITS } from "./units/index.js";

const tokenizer = new Tiktoken(ranks);
const tokens = (text) => tokenizer.encode(text, [], []).length;
const runnerWith = (options) => createRunner({ guards: [lengthLimit(options)] });

const pieces = fc.constantFrom(
  ..."a \n\r.，中の😀👩🏽🇫🇷\u200d\u0301\ufe0f\u1100\u1161",
  " understanding",
  "\u0301".repeat(70),
);
const texts = fc.array(pieces, { maxLength: 60, size: "max" }).map((parts) => parts.join(""));
const boundaries = (text) => [
  ...Array.from(new Intl.Segmenter().segment(text), ({ index }) => index),
  text.length,
];

test.each([
  ...Object.entries(UNITS).map(([unit, { count }]) => [unit, { unit }, (text) => count(text, "")]),
  ["tokens", { count: tokens }, tokens],
])(
  "in %s, a stream equals the whole, and the cut is between graphemes, at the limit",
  (name, measure, count) =>
    fc.assert(
      fc.asyncProperty(texts, fc.nat(100), fc.integer({ min: 1, max: 40 }), async (text, percent, size) => {
        const output = Math.round((count(text) * percent) / 100);
        const chunks = chunksOf(text, size);
        const truncating = runnerWith({ output, action: "truncate", ...measure });
        const { value } = await truncating.checkOutput(text);
        expect((await streamThrough(truncating, chunks)).text).toBe(value);
        expect(text.startsWith(value) && count(value) <= output).toBe(true);
        const ends = boundaries(text);
        expect(ends).toContain(value.length);
        const next = ends.find((end) => end > value.length);
        if (next) expect(count(text.slice(0, next))).toBeGreaterThan(output);

        const blocked = await streamThrough(runnerWith({ output, ...measure }), chunks);
        expect(!!blocked.error).toBe(count(text) > output);
        expect(value.startsWith(blocked.text)).toBe(true);
      }),
      { seed: 1, numRuns: name === "tokens" ? 40 : 200 },
    ),
);

test("a reply at the limit passes, though a part of it has more tokens", async () => {
  const text = "We ask for your understanding";
  expect(tokens(text.slice(0, -1))).toBeGreaterThan(tokens(text));
  for (let padding = 0; padding < 16; padding++) {
    const reply = "x".repeat(padding) + text;
    const runner = runnerWith({ output: tokens(reply), count: tokens });
    expect(await streamThrough(runner, chunksOf(reply, 1))).toMatchObject({ text: reply, error: undefined });
  }
});

test.each([
  [{ output: 12 }, "word word wo", 3],
  [{ output: 2, unit: "words" }, "word word ", 3],
  [{ output: 3, count: tokens }, "word word word", 7],
])("%o stops an endless source", async (options, text, reads) => {
  const source = { reads: 0, closed: false };
  async function* endless() {
    try {
      for (;;) yield ++source.reads && "word ";
    } finally {
      source.closed = true;
    }
  }
  const streamed = await streamThrough(runnerWith({ ...options, action: "truncate" }), endless());
  expect(streamed).toMatchObject({ text, trace: [{ action: "transform" }] });
  expect(source).toEqual({ reads, closed: true });
});

test("holds back only the last grapheme", async () => {
  const released = [];
  for await (const text of runnerWith({ output: 99 }).stream(["one", "\u0301 two"])) released.push(text);
  expect(released).toEqual(["on", "e\u0301 tw", "o"]);
});

test.each(["word ", "\u0301"])(
  "the caller's count reads a fixed multiple of a stream of %j",
  async (unit) => {
    let read = 0;
    const count = (text) => {
      read += text.length;
      return text.length;
    };
    const text = unit.repeat(50_000 / unit.length);
    const streamed = await streamThrough(runnerWith({ output: text.length, count }), chunksOf(text, 5));
    expect(streamed.text).toBe(text);
    expect(read).toBeLessThan(12 * text.length);
  },
);

test("with failOpen, a count that throws midway loses no text", async () => {
  const count = (text) => (text.length > 40 ? JSON.parse("{") : 1);
  const text = "0123456789".repeat(10);
  const streamed = await streamThrough(runnerWith({ output: 5, count, failOpen: true }), chunksOf(text, 30));
  expect(streamed).toMatchObject({ text, trace: [{ action: "error" }] });
});
