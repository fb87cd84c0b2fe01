import { expect, test } from "vitest";
import { pathsHolding, reach } from "./reach.js";

const cycle: any = { inner: { text: "needle" } };
cycle.inner.outer = cycle;

test.for<[string, unknown]>([
  ["a hidden property", Object.defineProperty({}, "raw", { value: "needle" })],
  ["a symbol's property", { [Symbol("raw")]: "needle" }],
  ["a map", new Map([["raw", ["needle"]]])],
  ["an error's cause", new Error("failed", { cause: new Error("needle") })],
  ["a response's headers", new Response(null, { headers: { note: "needle" } })],
  ["bytes", new TextEncoder().encode("needle")],
  ["a list of bytes", [...new TextEncoder().encode("needle")]],
  ["pieces", [{ delta: "nee" }, { delta: "dle" }]],
  ["a cycle", cycle],
])("the search finds a value in %s", ([, value]) => {
  expect(pathsHolding(reach(value, "value"), /needle/)).not.toEqual([]);
});

test("the search does not join different fields", () => {
  expect(pathsHolding(reach({ a: "nee", b: "dle" }, "value"), /needle/)).toEqual([]);
});
