import { expect, test, vi } from "vitest";
import { Memo } from "./memo.js";

function counting() {
  const compute = vi.fn((text: string, lead: string) => `${lead}|${text}`);
  return { compute, memo: new Memo(compute) };
}

test("a history of 10,000 lines is worked out once, however often it comes back", () => {
  const { compute, memo } = counting();
  for (let turn = 0; turn < 3; turn++) for (let line = 0; line < 10_000; line++) memo.get(`line ${line}`, "");
  // By chance, a few sets get more lines than they keep.
  expect(compute.mock.calls.length).toBeLessThan(10_500);
});

test("texts that differ in their lead, their order or a NUL are told apart", () => {
  const { memo } = counting();
  const pairs = [
    ["ab", ""],
    ["b", "a"],
    ["", "ab"],
    ["ba", ""],
    ["ab\0", ""],
    ["ab", "\0"],
    ["Aa", ""],
    ["BB", ""],
  ];
  for (const [text, lead] of [...pairs, ...pairs]) expect(memo.get(text!, lead!)).toBe(`${lead}|${text}`);
});

test("the oldest results are forgotten", () => {
  const memo = new Memo(() => ({}));
  const first = Array.from({ length: 1000 }, (_, line) => memo.get(`line ${line}`, ""));
  for (let line = 1000; line < 200_000; line++) memo.get(`line ${line}`, "");
  expect(first.filter((result, line) => memo.get(`line ${line}`, "") === result).length).toBeLessThan(100);
});

test("a text too long to remember is still told from one that ends differently", () => {
  const { memo } = counting();
  for (const end of "ab") expect(memo.get("x".repeat(2000) + end, "").at(-1)).toBe(end);
});
