import { readInSteps, withoutPauses } from "@baluster/core/toolkit";
import { expect, test } from "vitest";
import { findHidden, hiddenFinder } from "./find-hidden.js";

const inSteps = (text: string, most = Infinity) => withoutPauses(readInSteps(text, [hiddenFinder()], most));

test("steps find what one search does, wherever a step ends", () => {
  const flag = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
  const mixed = `a\u200b\u200bb 👩\u200d💻 ${flag} \u{e0041}\u{e0042} \udb40 ❤\ufe0f\ufe0f`;
  for (let before = 0; before <= mixed.length; before++) {
    const text = `${" ".repeat(8192 - before)}${mixed}`;
    expect(inSteps(text)).toEqual(findHidden(text));
    expect(inSteps(text)).toHaveLength(4);
  }
});

test("a long run is one finding, and steps end early past the limit", () => {
  expect(inSteps("\u200b".repeat(30_000))).toEqual([{ type: "ZERO_WIDTH", start: 0, end: 30_000 }]);
  expect(inSteps("a\u200b".repeat(100_000), 10).length).toBeLessThan(5000);
});
