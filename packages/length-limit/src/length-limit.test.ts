import { conformance, decide } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { lengthLimit } from "./index.js";

const FAMILY = "👨‍👩‍👧";

test.each([
  [undefined, `a😀e\u0301`, 4],
  ["graphemes", `${FAMILY}🇫🇷🇩🇪e\u0301\r\n`, 5],
  ["bytes", "aé€😀", 10],
  ["words", " It's  well-known,\tfriend\u00a0of\nmine. ", 5],
  ["words", "你好，世界。", 4],
  ["words", "这是iPhone 15，ok", 5],
  ["words", "비밀 번호를", 2],
])("in %s, %j has a length of %i, which passes as a limit", async (unit, text, length) => {
  expect(await decide(lengthLimit({ input: length, unit }), text)).toMatchObject({
    action: "allow",
    meta: { length },
  });
  expect((await decide(lengthLimit({ input: length - 1, unit }), text)).action).toBe("block");
});

test("the reason gives the length and the limit", async () => {
  const { reason, meta } = await decide(lengthLimit({ output: 3 }), "hello");
  expect(reason).toBe("the text has 5 code points, over the limit of 3");
  expect(meta).toEqual({ length: 5, limit: 3, unit: "code points" });
});

test("each stage has its own limit, and one without is skipped", async () => {
  const guard = lengthLimit({ output: 0, toolResult: 5 });
  expect((await decide(guard, "")).action).toBe("allow");
  expect((await decide(guard, "a")).action).toBe("block");
  expect((await decide(guard, "hello", { stage: "toolResult" })).action).toBe("allow");
  await expect(decide(guard, "a", { stage: "input" })).rejects.toThrow("checks output, toolResult");
});

test.each([
  [{ output: 4 }, `ab${FAMILY}c`, "ab"],
  [{ output: 2 }, "ae\u0301", "a"],
  [{ output: 3 }, "🇫🇷🇩🇪", "🇫🇷"],
  [{ output: 4, unit: "bytes" }, "a😀", "a"],
  [{ output: 2, unit: "graphemes" }, `a${FAMILY}b`, `a${FAMILY}`],
  [{ output: 2, unit: "words" }, "one two three", "one two "],
  [{ output: 3, count: (text) => text.length }, "ab😀", "ab"],
])("%o truncates %j to %j", async (options, text, value) => {
  expect(await decide(lengthLimit({ ...options, action: "truncate" }), text)).toMatchObject({
    action: "transform",
    value,
  });
});

test.each([Number.NaN, -1, "3", undefined, Promise.resolve(1)])(
  "a count of %s blocks, even with failOpen",
  async (length) => {
    const guard = lengthLimit({ output: 5, count: () => length, failOpen: true });
    expect(await decide(guard, "a")).toMatchObject({
      code: "failure",
      reason: expect.stringContaining('"count"'),
    });
  },
);

test.each([
  [{}, '"input", "output" or "toolResult"'],
  [{ input: -1 }, '"input"'],
  [{ output: 1.5 }, '"output"'],
  [{ toolResult: "10" }, '"toolResult"'],
  [{ input: 1, unit: "tokens" }, '"unit": expected codePoints'],
  [{ input: 1, unit: "words", count: () => 1 }, '"unit" or "count"'],
  [{ input: 1, count: 3 }, '"count"'],
  [{ input: 1, action: "redact" }, '"action"'],
  [{ input: 1, max: 1 }, 'unknown option "max"'],
  [{ input: 1, stages: ["output"] }, '"stages" names output'],
])("refuses %o", (options, message) => {
  expect(() => lengthLimit(options)).toThrow(message);
});

describe.each([
  ["block", { unit: "codePoints" }],
  ["truncate", { unit: "graphemes" }],
  ["truncate", { count: (text) => text.length }],
])("%s with %o", (action, measure) => {
  const value = "The quick brown fox jumps over the lazy dog.";
  const over = action === "block" ? { action } : { action: "transform", result: value.slice(0, 20) };
  conformance(test, {
    guard: () => lengthLimit({ input: 20, output: 20, toolResult: 20, action, ...measure }),
    broken: () => lengthLimit({ input: 20, output: 20, toolResult: 20, count: () => JSON.parse("{") }),
    examples: [
      { value: value.slice(0, 20), action: "allow" },
      { value, ...over },
      { value, stage: "output", ...over },
      { value, stage: "toolResult", ...over },
    ],
  });
});
