import { createRunner } from "@baluster/core";
import { conformance } from "@baluster/testkit";
import { describe, expect, test, vi } from "vitest";
import { classifier } from "./index.js";
import { examples, score } from "./testing/examples.js";

const stages = ["input", "output", "toolCall", "toolResult"] as const;
const down = () => Promise.reject(new Error("the service is down, you fool"));
const runnerOf = (options = {}) => createRunner({ guards: [classifier({ score, ...options })] });
const check = (options: object, input: any = "Hello") => runnerOf(options).checkInput(input);

async function batchesOf(input: unknown, options = {}) {
  const spy = vi.fn(score);
  await check({ score: spy, ...options }, input);
  return spy.mock.calls.map(([texts]) => texts);
}

conformance(test, {
  guard: () => classifier({ score }),
  broken: () => classifier({ score: down }),
  examples,
});

describe("at every stage", () => {
  conformance(test, { guard: () => classifier({ score, stages }), examples });
});

describe("what is scored", () => {
  test("by default, the user's last turn and no reply", async () => {
    const history = ["user", "assistant", "user", "user"].map((role, at) => ({ role, content: `m${at}` }));
    expect(await batchesOf(history)).toEqual([["m2", "m3"]]);
    expect(await batchesOf(history, { scope: "all" })).toEqual([["m0", "m1", "m2", "m3"]]);
    expect((await runnerOf().checkOutput("you fool")).action).toBe("allow");
  });

  test("a message's parts together, without its media", async () => {
    const image = { type: "image", image: "data:image/png;base64,AAAA" };
    const content = [{ type: "text", text: "one" }, image, { type: "text", text: "two" }];
    expect(await batchesOf([{ role: "user", content }])).toEqual([["one\ntwo"]]);
  });

  test.each([{ a: [{ b: "you fool" }] }, { "you fool": 1 }, '{"a":"you\\u0020fool"}'])(
    "all of %j",
    async (value) => {
      const runner = runnerOf({ stages });
      const tool = { id: "1", name: "post" };
      expect((await runner.checkToolCall({ ...tool, args: value })).action).toBe("block");
      expect((await runner.checkToolResult({ ...tool, result: value })).action).toBe("block");
      expect((await runner.checkOutput(value)).action).toBe("block");
    },
  );

  test("nothing of a blank text", async () => {
    expect(await batchesOf(" \n")).toEqual([]);
  });
});

describe("long text", () => {
  const long = Array.from({ length: 2000 }, (_, at) => `${at}`.padEnd(5)).join("");

  test("goes in batches of overlapping windows, to its last character", async () => {
    const batches = await batchesOf(long, { batchSize: 4 });
    expect(batches.map((batch) => batch.length)).toEqual([4, 2]);
    expect(batches.flat()).toEqual([0, 1800, 3600, 5400, 7200, 9000].map((at) => long.slice(at, at + 2000)));
  });

  test("a passage as long as the overlap is found at any position, and no character is split", async () => {
    for (let at = 0; at < 60; at++) {
      const text = `${"x".repeat(at % 2)}${"😀".repeat(at >> 1)}you fool${"😀".repeat(20)}`;
      const windows = (await batchesOf(text, { windowSize: 17, overlap: 8 })).flat();
      expect(windows.some((window) => window.includes("you fool"))).toBe(true);
      expect(windows.filter((window) => window.length > 17 || /\p{Cs}/u.test(window))).toEqual([]);
    }
  });

  test("no batch follows a violation", async () => {
    expect(await batchesOf(`you fool ${long}`, { batchSize: 1 })).toHaveLength(1);
  });

  test("a timeout blocks, aborts the request, and sends no more", async () => {
    const slow = vi.fn(
      (_, { signal }) => new Promise((done) => signal.addEventListener("abort", () => done([0]))),
    );
    expect(await check({ score: slow, batchSize: 1, timeoutMs: 5 }, long)).toMatchObject({ code: "failure" });
    await slow.mock.results[0]?.value;
    expect(slow).toHaveBeenCalledTimes(1);
  });
});

describe("thresholds", () => {
  const labelled = () => [{ hate: 0.3, spam: 0.8 }];

  test.each([
    [() => [0.5], undefined, "block"],
    [() => Float32Array.of(0.49), undefined, "allow"],
    [labelled, 0.8, "block"],
    [labelled, 0.81, "allow"],
    [labelled, { hate: 0.3, spam: 0.9 }, "block"],
    [labelled, { hate: 0.4 }, "allow"],
  ])("case %#", async (score, threshold, action) => {
    const result = await check({ score, threshold });
    expect(result).toMatchObject(action === "block" ? { code: "violation" } : { action });
  });

  test("the trace has each label's highest score, in shadow mode too", async () => {
    const score = () => [...labelled(), { hate: 0.6, spam: 0 }];
    const result = await check({ score, threshold: { hate: 0.5 }, mode: "shadow" }, "ab ".repeat(1000));
    expect(result.action).toBe("allow");
    expect(result.trace[0]).toMatchObject({
      action: "block",
      reason: 'the score for "hate" is at or above the threshold of 0.5',
      meta: { windows: 2, score: 0.6, scores: { hate: 0.6, spam: 0.8 } },
    });
  });
});

describe("failing closed", () => {
  const nonsense = [
    undefined,
    0,
    "0",
    [],
    [0, 0],
    new Array(1),
    [Number.NaN],
    [-1],
    [2],
    ["0"],
    [null],
    [{}],
    [[0]],
    [{ a: null }],
  ];

  test.each(nonsense.map((value) => [value]))("%j blocks, even with failOpen", async (returned) => {
    expect(await check({ score: () => returned, failOpen: true })).toMatchObject({ code: "failure" });
  });

  test.each([0, { hate: 0 }])("a threshold's label that %j lacks blocks", async (returned) => {
    const result = await check({ score: () => [returned], threshold: { hat: 0.5 }, failOpen: true });
    expect(result).toMatchObject({ code: "failure", reason: expect.stringContaining('"hat"') });
  });

  test("an error blocks without its message, unless failOpen is set", async () => {
    const result = await check({ score: down });
    expect(result).toMatchObject({ code: "failure" });
    expect(JSON.stringify(result)).not.toContain("fool");
    expect((await check({ score: down, failOpen: true })).action).toBe("allow");
  });
});

test.each([
  { score: undefined },
  { threshold: 50 },
  { threshold: {} },
  { overlap: 1001 },
  { batchSize: 0 },
  { windowSize: 1.5 },
  { mistyped: true },
])("%j throws, and names the option", (options) => {
  expect(() => runnerOf(options)).toThrow(`"${Object.keys(options)[0]}"`);
});
