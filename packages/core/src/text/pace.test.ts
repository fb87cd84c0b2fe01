import { expect, test } from "vitest";
import { shouldYield, withoutPauses } from "./pace.js";

function* work(items: number) {
  for (let item = 0; item < items; item++) if (shouldYield()) yield;
}

test.for([1, 3, 7, 15, 200])(
  "a loop is told to yield, though its body asks %i times without pausing",
  (items) => {
    // An item more at the start shifts which call it is that completes a step.
    for (let shift = 0; shift < 2; shift++, shouldYield()) {
      let yields = 0;
      for (let round = 0; round < 640; round++) {
        withoutPauses(work(items));
        if (shouldYield()) yields++;
      }
      expect(yields).toBeGreaterThanOrEqual(10);
    }
  },
);
