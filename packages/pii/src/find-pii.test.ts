import { expect, test } from "vitest";
import { findPii } from "./index.js";

test("gives spans of the caller's text, in order", () => {
  expect(findPii("🎉 ａ\u200bda@example.com, 203.0.113.9")).toEqual([
    { type: "EMAIL_ADDRESS", start: 3, end: 19 },
    { type: "IP_ADDRESS", start: 21, end: 32 },
  ]);
});

test("joins findings that overlap", () => {
  expect(findPii("to ada@example.com", { patterns: { LEAD: /to ada/ } })).toMatchObject([
    { start: 0, end: 18 },
  ]);
});

test("names what is wrong with its arguments", () => {
  expect(() => findPii(7 as never)).toThrow("must be a string");
  expect(() => findPii("", { region: [] } as never)).toThrow('"region"');
  expect(() => findPii("", { regions: "GB" } as never)).toThrow('"regions": expected array');
});
