import { createRunner } from "@baluster/core";
import { expect, test } from "vitest";
import { lengthLimit } from "./index.js";

const FORMS = {
  useChat: (text) => ({ id: "m1", parts: [{ type: "step-start" }, { type: "text", text, state: "done" }] }),
  "useChat with content too": (text) => ({ content: text, parts: [{ type: "text", text }] }),
  Gemini: (text) => ({ parts: [{ text }, { inlineData: { mimeType: "image/png", data: "AAAA" } }] }),
  "a text field": (text) => ({ text }),
};

const check = (options, message) =>
  createRunner({ guards: [lengthLimit({ input: 5, ...options })] }).checkInput([
    { role: "user", ...message },
  ]);

test.each(Object.entries(FORMS))("%s: the words are counted once, and cut", async (_, form) => {
  expect((await check({}, form("abcde"))).action).toBe("allow");
  expect((await check({}, form("abcdef"))).action).toBe("block");
  expect((await check({ action: "truncate" }, form("abcdefgh"))).value).toEqual([
    { role: "user", ...form("abcde") },
  ]);
});

test("a function's response counts, and keeps its name when it is cut", async () => {
  const form = (a) => ({ parts: [{ functionResponse: { name: "look_up", response: { a } } }] });
  const { value } = await check({ input: 12, action: "truncate" }, form("abcdefgh"));
  expect(value).toEqual([{ role: "user", ...form("abc") }]);
});
