import { createRunner } from "@baluster/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { llmJudge } from "./index.js";
import { policy, scripted } from "./testing/scripted.js";

// With the clock stopped, work is paused after a fixed number of steps, so no test depends on the machine.
beforeEach(() => void vi.spyOn(performance, "now").mockReturnValue(0));
afterEach(() => void vi.restoreAllMocks());

const many = <T>(item: T) => Array.from({ length: 20_000 }, () => item);

// The guard is called directly, as the runner pauses for large values too.
test.for([
  ["output", many({ id: 1 })],
  ["input", many({ role: "user", content: "hi" })],
] as const)("an abort stops the reading of a large %s before anything is sent", async ([stage, value]) => {
  const model = vi.fn();
  const guard: any = llmJudge({ model, policy, stages: [stage] });
  const controller = new AbortController();
  const checking = guard[stage](value, { signal: controller.signal, limits: {} });
  setImmediate(() => controller.abort(new Error("left")));
  await expect(checking).rejects.toThrow("left");
  expect(model).not.toHaveBeenCalled();
});

const judged = (value: unknown, limits = {}) => {
  const { model, requests } = scripted();
  const runner = createRunner({
    guards: [llmJudge({ model, policy, stages: ["input", "output"], failOpen: true })],
    limits,
  });
  const checking =
    Array.isArray(value) && value[0].role ? runner.checkInput(value) : runner.checkOutput(value);
  return checking.then((result) => ({ ...result, calls: requests.length }));
};

test.for([
  ["a field", { body: "word ".repeat(60_000) }],
  ["records", many({ note: "Call after five" })],
  ["a history", many({ role: "user", content: "Call after five" })],
  ["the parts of a message", [{ role: "user", content: many({ type: "text", text: "Call after five" }) }]],
] as const)("too much text in %s is refused before it is put together", async ([, value]) => {
  expect(await judged(value)).toMatchObject({
    action: "block",
    reason: "the text is too long to judge: over 250000 characters need more calls, and maxPieces is 8",
    calls: 0,
  });
});

test("what the judge is not shown does not count as text", async () => {
  const unset = Object.fromEntries(many(0).map((_, at) => [`field_that_is_unset_${at}`, undefined]));
  expect(await judged({ photo: new Uint8Array(300_000), unset })).toMatchObject({
    action: "allow",
    calls: 1,
  });
});

test("JSON text is read within the runner's limits", async () => {
  expect(await judged({ body: "[1,2,3,4]" }, { maxJsonValues: 3 })).toMatchObject({
    action: "block",
    reason: expect.stringContaining("limits.maxJsonValues"),
  });
});

test("a blank message of any length needs no judge", async () => {
  expect(await judged([{ role: "user", content: " ".repeat(300_000) }])).toMatchObject({
    action: "allow",
    calls: 0,
  });
});
