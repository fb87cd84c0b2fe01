import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type BlockedTextOptions, blockedText } from "./index.js";

async function pieces(options: BlockedTextOptions, chunks: string[]): Promise<string[]> {
  async function* source() {
    yield* chunks;
  }
  const released: string[] = [];
  for await (const piece of createRunner({ guards: [blockedText(options)] }).stream(source())) {
    released.push(piece);
  }
  return released;
}

test("holds only the last word, and what may become a term", async () => {
  expect(await pieces({ terms: ["Project Amber"] }, ["Our ne", "w project ", "is ", "late"])).toEqual([
    "Our ",
    "new ",
    "project is ",
    "late",
  ]);
});

test("a script without spaces streams too", async () => {
  expect(await pieces({ terms: ["青鸟计划"] }, ["一只青", "鸟", "飞了"])).toEqual(["一只", "青鸟飞了"]);
});

test.each([{ patterns: [/a(?=.*z)/] }, { terms: ["x"], except: /a.*z/ }])(
  "with a RegExp it waits for the end: %#",
  async (options) => {
    expect(await pieces(options, ["a ", "b ", "c"])).toEqual(["a b c"]);
  },
);

test("a term spread over a long gap is not released", async () => {
  const runner = createRunner({ guards: [blockedText({ terms: ["Project Amber"] })] });
  const text = `See Pro${"\u200b".repeat(2000)}ject${" ".repeat(2000)}Amber now`;
  const { text: released, error } = await streamThrough(runner, chunksOf(text, 7));
  expect([released, error?.code]).toEqual(["See ", "violation"]);
});

test.each([
  [{ terms: ["a"], except: "a ℹ" }, "a ℹa ℹ"],
  [{ terms: ["a."] }, "a…\u3099"],
])("a character with two readings, or several parts, is not cut off: %j", async (options, text) => {
  const runner = createRunner({ guards: [blockedText({ ...options, action: "redact" })] });
  const streamed = await streamThrough(runner, chunksOf(text, 1));
  expect(await runner.checkOutput(text)).toMatchObject({ action: "transform", value: streamed.text });
});

const ATOMS = [
  ...["a", "b", "v", "ab", " ", "\n", ".", "+", "1", "\u200b", "\u0301", "\u0306", "\u20e3", "ﬁ", "𝐚", "ν"],
  ...[
    "и",
    "й",
    "п",
    "青",
    "カ",
    "\u3099",
    "ﾞ",
    "사",
    "\u11ab",
    "ไ",
    "\u0e48",
    "™",
    "…",
    "ℹ",
    "😀",
    "ả",
    "\u3164",
  ],
];
const textOf = (maxLength: number) =>
  fc.array(fc.constantFrom(...ATOMS), { minLength: 1, maxLength }).map((atoms) => atoms.join(""));
const term = textOf(3).filter((text) => /[^\s\p{M}\p{DI}]/u.test(text));

test("however a text is cut, it is redacted as the whole is", async () => {
  const list = (minLength: number) => fc.array(term, { minLength, maxLength: 4 });
  const parts = fc.array(fc.oneof(fc.nat(), textOf(2)), { maxLength: 12 });
  let redactions = 0;
  const property = fc.asyncProperty(list(1), list(0), parts, fc.nat(4), async (terms, more, parts, size) => {
    const except = more.map((ending) => `${terms[0]} ${ending}`);
    const known = [...terms, ...except];
    const text = parts.map((part) => (typeof part === "string" ? part : known[part % known.length])).join("");
    const runner = createRunner({ guards: [blockedText({ terms, except, action: "redact" })] });
    const whole = await runner.checkOutput(text);
    if (whole.action === "transform") redactions++;
    expect(whole).toMatchObject({ value: (await streamThrough(runner, chunksOf(text, size + 1))).text });
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(redactions).toBeGreaterThan(200);
});
