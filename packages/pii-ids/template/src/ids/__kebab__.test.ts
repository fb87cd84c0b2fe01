import { expect, test } from "vitest";
import { findingsIn } from "../testing/examples.js";

// `ids.test.ts` tries the row's example in every place. Here, write a sentence as people do.
test("__UPPER__ is found in a sentence", () => {
  expect(findingsIn("My __kebab__ is 1234 567 897, thanks")).toEqual([
    { type: "__UPPER__", value: "1234 567 897" },
  ]);
});
