import { expect, test } from "vitest";
import { figuresOf } from "./benchmark-figures.ts";

const figure = figuresOf(`
| Set | Type | F1 |
| --- | --- | --- |
| **chat** | PERSON | 91.9 |
| chat | STREET_ADDRESS | 87.4 |

Prose between tables.

| Text | Time | F1 |
| --- | --- | --- |
| a \\| b | 3 µs |  |
`);

test("finds a figure by the first cells of its row, and its column", () => {
  expect(figure(["chat", "PERSON"], "F1")).toBe("91.9");
  expect(figure("a \\| b", "Time")).toBe("3 µs");
});

test.for([
  ["chat", "F1", "have 2 figures"],
  ["chat", "Time", "have 0 figures"],
  ["mail", "F1", "have 0 figures"],
  ["a \\| b", "F1", "have 0 figures"],
])("refuses %s under %s", ([row, column, says]) => {
  expect(() => figure(row, column)).toThrow(says);
});
