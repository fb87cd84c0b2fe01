import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { classifier } from "./index.js";

// With the clock stopped, work is paused after a fixed number of steps, so no test depends on the machine.
beforeEach(() => void vi.spyOn(performance, "now").mockReturnValue(0));
afterEach(() => void vi.restoreAllMocks());

const many = <T>(item: T) => Array.from({ length: 20_000 }, () => item);

// The guard is called directly, as the runner pauses for large values too.
test.for([
  ["output", many({ id: 1 })],
  ["input", many({ role: "user", content: "hi" })],
] as const)("an abort stops the reading of a large %s before anything is sent", async ([stage, value]) => {
  const score = vi.fn();
  const guard: any = classifier({ score, stages: [stage] });
  const controller = new AbortController();
  const checking = guard[stage](value, { signal: controller.signal, limits: {} });
  setImmediate(() => controller.abort(new Error("left")));
  await expect(checking).rejects.toThrow("left");
  expect(score).not.toHaveBeenCalled();
});
