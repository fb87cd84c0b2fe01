import { chunksOf } from "@baluster/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LineIndex, sourceMapper } from "./positions.js";

test("lines and columns do not depend on where the reads fall", () => {
  const texts = fc.array(fc.constantFrom("a", "\r", "\n", "\r\n")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 5 }), (text, size) => {
      const index = new LineIndex();
      for (const chunk of chunksOf(`${text}x`, size)) index.add(chunk);
      const lines = text.split(/\r\n?|\n/);
      expect(index.locate(text.length)).toEqual({ line: lines.length, column: lines.at(-1)!.length + 1 });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("old text is forgotten, and lines are still counted from the start", () => {
  const index = new LineIndex();
  const line = `${"a".repeat(2 ** 20 - 1)}\n`;
  for (let count = 0; count < 40; count++) index.add(line);
  expect(index.locate(0)).toBeUndefined();
  expect(index.locate(39 * 2 ** 20 + 4)).toEqual({ line: 40, column: 5 });
});

test("a finding is led back through every earlier guard's replacements", () => {
  const toSource = sourceMapper();
  const found = (order: number, start: number, end: number, length: number) =>
    toSource({ guard: "g", order, findings: [{ type: "T", start, end }], replacementLengths: [length] });
  found(0, 0, 10, 3);
  expect(found(1, 4, 6, 9)).toMatchObject([{ start: 11, end: 13 }]);
  expect(found(2, 14, 15, 1)).toMatchObject([{ start: 14, end: 15 }]);
});
