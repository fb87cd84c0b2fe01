import { decide } from "@baluster/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lengthLimit } from "./index.js";

const PIXELS = "QUJD".repeat(100);
const image = { type: "image", data: PIXELS, mimeType: "image/png" };
const text = (text) => ({ type: "text", text });
const check = (result, toolResult, action) =>
  decide(lengthLimit({ toolResult, action }), { id: "1", name: "read", result });

test.each([
  ["MCP's image", image],
  [
    "OpenAI's image",
    { type: "image_url", image_url: { url: `data:image/png;base64,${PIXELS}`, detail: "low" } },
  ],
  ["a linked image", { type: "input_image", image_url: "https://example.com/cat.png" }],
  ["Anthropic's image", { type: "image", source: { type: "base64", media_type: "image/png", data: PIXELS } }],
  ["the AI SDK's image", { type: "image", image: new Uint8Array(400) }],
  ["audio", { type: "input_audio", input_audio: { data: PIXELS, format: "wav" } }],
  ["a file", { type: "file", data: PIXELS, mediaType: "application/pdf", filename: "a.pdf" }],
])("%s does not count", async (_, part) => {
  const messages = [{ role: "user", content: [text("hello"), part] }];
  expect((await decide(lengthLimit({ input: 5 }), messages)).meta.length).toBe(5);
});

test.each([
  [{ id: 42, tags: ["ab", "c"], ok: true, none: null }, 21],
  ['{ "a": 1 }', 10],
  [{ a: '[    "b"]' }, 10],
  [{ type: "file", content: "abc" }, 18],
  [[{ type: "file", name: "a", url: "http://a" }], 24],
  [{ name: "a", mimeType: "image/png", data: PIXELS }, 22],
  [{ type: "document", source: { type: "text", data: "abc" } }, 15],
  [new Map([["ab", new Set(["cd"])]]), 4],
  [new Error("boom"), 11],
  [{ at: new Date(0) }, 26],
  [{ image: `data:image/png;base64,${PIXELS}`, raw: new Uint8Array(9) }, 3],
  [undefined, 0],
])("the result %o has a length of %i", async (result, length) => {
  expect((await check(result, 100)).meta.length).toBe(length);
});

test.each([
  [{ body: "0123456789", n: 7 }, 10, { body: "0123", n: 7 }],
  [
    { rows: [{ a: "one" }, { a: "two" }, { a: "six" }], n: 3 },
    14,
    { rows: [{ a: "one" }, { a: "two" }], n: 3 },
  ],
  [[text("abc"), text("def"), image, text("ghi")], 4, [text("abc"), text("d"), image]],
  [[text("abc"), text("def")], 3, [text("abc")]],
  [[10, 20, 30], 5, [10, 20]],
  [JSON.parse('{"1000":"ab","__proto__":"cd"}'), 16, JSON.parse('{"1000":"ab","__proto__":"c"}')],
])("%j truncated to %i keeps its shape", async (result, limit, expected) => {
  expect((await check(result, limit, "truncate")).value).toEqual({ id: "1", name: "read", result: expected });
});

test("a value whose keys alone are over the limit is blocked", async () => {
  const { action, reason } = await check({ aLongFieldName: "x" }, 5, "truncate");
  expect(action).toBe("block");
  expect(reason).toBe("the text has 15 code points, over the limit of 5, and too little of it can be cut");
});

test("whatever truncation lets through is within the limit", () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue(), fc.nat(60), async (value, limit) => {
      const first = await check([text("ab"), value, image], limit, "truncate");
      expect((await check(first.value.result, limit)).action).toBe("allow");
    }),
    { seed: 1, numRuns: 300 },
  ));
