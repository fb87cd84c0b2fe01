import { getEventListeners } from "node:events";
import { inspect } from "node:util";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createRunner, failure, GuardrailError, outputGuard } from "../index.js";
import { digits, never, runnerOf } from "../testing/guards.js";

afterEach(() => vi.useRealTimers());

const throwing = (error: unknown, options = {}) =>
  runnerOf(
    outputGuard(() => {
      throw error;
    }, options),
  );

describe("a throw", () => {
  test("blocks, and its message stays out of everything that is logged", async () => {
    const cause = new SyntaxError("cannot parse 4111-1111");
    const result = await throwing(cause).checkOutput("x");
    expect(result).toMatchObject({
      action: "block",
      code: "failure",
      reason: expect.stringContaining("SyntaxError"),
    });
    expect(result.trace[0]?.error).toBe(cause);
    const error = await throwing(cause)
      .wrap(() => "x")("x")
      .catch((thrown) => thrown);
    expect(JSON.stringify(result) + inspect([result, error], { depth: null })).not.toContain("4111-1111");
  });

  test("is forgiven by failOpen, and still traced", async () => {
    const result = await throwing(failure("the service is down"), { failOpen: true }).checkOutput("x");
    expect(result).toMatchObject({
      action: "allow",
      trace: [{ action: "error", reason: "the service is down" }],
    });
  });

  test("of a GuardrailError blocks on purpose, even with failOpen", async () => {
    const result = await throwing(new GuardrailError("off topic"), { failOpen: true }).checkOutput("x");
    expect(result).toMatchObject({ action: "block", code: "violation", reason: "off topic" });
  });
});

describe("timeouts and aborts", () => {
  test.each([
    [false, "block"],
    [true, "allow"],
  ])("with failOpen %s, a timeout gives %s, and fires the guard's signal", async (failOpen, action) => {
    vi.useFakeTimers();
    let signal: AbortSignal | undefined;
    const slow = outputGuard(
      (_, context) => {
        signal = context.signal;
        return never();
      },
      { timeoutMs: 50, failOpen },
    );
    const pending = runnerOf(slow).checkOutput("x");
    await vi.advanceTimersByTimeAsync(50);
    expect(await pending).toMatchObject({
      action,
      trace: [{ reason: expect.stringContaining("timed out after 50") }],
    });
    expect(signal?.aborted).toBe(true);
  });

  test("an abort rejects with its reason, and failOpen does not turn it into a pass", async () => {
    const controller = new AbortController();
    const pending = runnerOf(outputGuard(never, { failOpen: true })).checkOutput("x", {
      signal: controller.signal,
    });
    controller.abort("user left");
    await expect(pending).rejects.toBe("user left");
    await expect(runnerOf().checkOutput("x", { signal: controller.signal })).rejects.toBe("user left");
  });

  test("no timer or listener is left behind", async () => {
    vi.useFakeTimers();
    const { signal } = new AbortController();
    await runnerOf(outputGuard(async () => {}, { timeoutMs: 1000 })).checkOutput("x", { signal });
    expect(vi.getTimerCount()).toBe(0);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

describe("limits", () => {
  const nested = (levels: number): unknown => (levels === 0 ? "x" : [nested(levels - 1)]);
  const reasonFor = async (value: unknown) => ((await runnerOf(digits()).checkOutput(value)) as any).reason;

  test("a value at a limit passes, and one past it blocks with the limit's name", async () => {
    expect(await reasonFor(nested(128))).toBeUndefined();
    expect(await reasonFor(nested(129))).toMatch(/128 levels/);
    expect(await reasonFor("x".repeat(2 ** 24))).toBeUndefined();
    expect(await reasonFor("x".repeat(2 ** 24 + 1))).toMatch(/16777216 characters/);
  });

  test("a cycle blocks, and a value that is merely shared does not", async () => {
    const cyclic: any = {};
    cyclic.self = new Map([["again", cyclic]]);
    expect(await reasonFor(cyclic)).toMatch(/cycle/);
    const shared = { a: "x" };
    expect(await reasonFor([shared, shared])).toBeUndefined();
  });

  test("sharing cannot multiply the work past the limit", async () => {
    let doubled: unknown = "x";
    for (let level = 0; level < 100; level++) doubled = [doubled, doubled];
    const runner = createRunner({ guards: [digits()], limits: { maxCharacters: 10_000 } });
    expect(await runner.checkOutput(doubled)).toMatchObject({
      reason: expect.stringContaining("10000 characters"),
    });
  });

  test("JSON text may lie within JSON text 16 times", async () => {
    const encoded = (times: number) => {
      let text = "1234";
      for (let time = 0; time < times; time++) text = JSON.stringify([text]);
      return { text };
    };
    expect(await reasonFor(encoded(16))).toBeUndefined();
    expect(await reasonFor(encoded(17))).toMatch(/limit of 16/);
  });
});

test("GuardrailError is known across copies of core, and starts with its tag", async () => {
  vi.resetModules();
  const other = await import("../index.js");
  const error = new other.GuardrailError("no");
  expect(error instanceof GuardrailError).toBe(false);
  expect(GuardrailError.is(error)).toBe(true);
  expect(GuardrailError.is(new Error(error.message))).toBe(false);
  expect(error.message).toMatch(/^\[baluster\] /);
});
