import { createRunner } from "@baluster/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type LengthUnit, lengthLimit } from "./index.js";
import { UNITS } from "./units/index.js";

// With the clock stopped, work is paused after a fixed number of steps, so no test depends on the machine.
beforeEach(() => void vi.spyOn(performance, "now").mockReturnValue(0));
afterEach(() => void vi.restoreAllMocks());

const units = Object.keys(UNITS) as LengthUnit[];

test.for(units)("a long text has as many %s in pieces as it has whole", async (unit) => {
  const runner = createRunner({ guards: [lengthLimit({ output: 0, unit })] });
  for (const part of ["ab c\r\n", "👩‍👩‍👧", "🇩🇪🇫🇷🇮", "e\u0301\u0302", "日本、語x", "\u0301", "क्षि "]) {
    const text = `x${part.repeat(12_000)}`;
    expect(await runner.checkOutput(text)).toMatchObject({
      reason: expect.stringContaining(`has ${UNITS[unit].count(text, "")} `),
    });
  }
});

const TEXT = "word ".repeat(200_000);
const many = <T>(item: T) => Array.from({ length: 20_000 }, () => item);
const guard = lengthLimit({ input: 900_000, output: 900_000, unit: "graphemes", action: "truncate" });
const runner = createRunner({ guards: [guard] });
// The guard is called directly, as the runner pauses for large values too.
const contextWith = (signal: AbortSignal): any => ({ signal, limits: {} });

test.for<[string, (signal: AbortSignal) => unknown]>([
  ["a text", (signal) => guard.output?.(TEXT, contextWith(signal))],
  ["records", (signal) => guard.output?.(many({ id: 1 }), contextWith(signal))],
  ["a history", (signal) => guard.input?.(many({ role: "user", content: "hi" }), contextWith(signal))],
  ["one chunk", (signal) => runner.openStream({ signal }).push(TEXT)],
])("a check of %s hears an abort from a later turn of the event loop", async ([, check]) => {
  const controller = new AbortController();
  const checking = check(controller.signal);
  setImmediate(() => controller.abort(new Error("left")));
  await expect(checking).rejects.toThrow("left");
});

test("a long string or buffer in a list is cut without listing its indexes", async () => {
  const keys = vi.spyOn(Object, "keys");
  const bytes = new Uint8Array(100_000);
  const result = await runner.checkOutput([bytes, TEXT]);
  expect(result.action === "transform" && result.value[1]?.length).toBe(900_000);
  expect(Math.max(0, ...keys.mock.results.map(({ value }) => value.length))).toBeLessThan(100);
});
