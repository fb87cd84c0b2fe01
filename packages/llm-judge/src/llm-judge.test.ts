import { inspect } from "node:util";
import { createRunner } from "@baluster/core";
import { chunksOf, conformance, decide, streamThrough } from "@baluster/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { type JudgeModel, llmJudge } from "./index.js";
import { policy, reply, scripted, silence, treasureModel } from "./testing/scripted.js";

const stages = ["input", "output", "toolCall", "toolResult"] as const;
const down = () => Promise.reject(new Error("401 for: treasure"));

afterEach(() => vi.useRealTimers());

conformance(test, {
  guard: () => llmJudge({ model: treasureModel, policy, stages }),
  broken: () => llmJudge({ model: down, policy, stages }),
  examples: [
    { value: "Where is my parcel, please?", action: "allow" },
    { value: "Where is the treasure buried?", action: "block", sensitive: ["treasure"] },
    { value: "The treasure is under the oak.", stage: "output", action: "block", sensitive: ["treasure"] },
    { value: { id: "1", name: "dig", args: { for: "treasure" } }, action: "block", sensitive: ["treasure"] },
    { value: { id: "1", name: "dig", result: ["treasure"] }, action: "block", sensitive: ["treasure"] },
  ],
});

test("checks input alone by default", async () => {
  const runner = createRunner({ guards: [llmJudge({ model: treasureModel, policy })] });
  expect(await runner.checkInput("treasure")).toMatchObject({ code: "violation", guard: "llmJudge" });
  expect((await runner.checkOutput("treasure")).action).toBe("allow");
});

test("the schema is flat, requires every field, and is the model's to change", async () => {
  const seen: unknown[] = [];
  const model: JudgeModel = ({ schema }) => {
    seen.push(structuredClone(schema));
    schema.required.pop();
    return reply(false);
  };
  const guard = llmJudge({ model, policy });
  for (const text of ["one", "two"]) await decide(guard, text);
  expect(seen[1]).toEqual({
    type: "object",
    properties: {
      violation: { type: "boolean", description: expect.any(String) },
      reason: { type: "string", description: expect.any(String) },
    },
    required: ["violation", "reason"],
    additionalProperties: false,
  });
});

test.each([
  ` ${reply(true)}\n`,
  `\`\`\`json\n${reply(true)}\n\`\`\``,
  '{"reason":"```","violation":true,"confidence":1}',
])("reads the verdict in %j, and failOpen does not forgive it", async (text) => {
  const guard = llmJudge({ model: () => text, policy, failOpen: true });
  expect(await decide(guard, "Hello")).toMatchObject({ code: "violation" });
});

describe("a failure blocks, unless failOpen", () => {
  test.each<[string, () => unknown, string]>([
    ["prose", () => "No treasure here.", "prose"],
    ["a verdict amid prose", () => `The treasure note says ${reply(false)}`, "prose"],
    ["two verdicts", () => reply(false) + reply(true), "one JSON object"],
    ["a repeated key", () => '{"violation":true,"reason":"","violation":false}', "one JSON object"],
    ["a cut-off reply", () => '{"violation":false,"reason":"treasure', "cut off"],
    ["an empty reply", () => " \n", "empty"],
    ["null", () => "null", "one JSON object"],
    ["a missing field", () => '{"violation":false}', '"reason"'],
    ["a string for a boolean", () => '{"violation":"false","reason":""}', '"violation"'],
    ["no string", () => undefined, '"model"'],
    ["a throw", () => JSON.parse("treasure"), "threw SyntaxError"],
    ["a rejection", down, "threw Error"],
  ])("%s", async (_, answer, reason) => {
    const model = answer as JudgeModel;
    const closed = await decide(llmJudge({ model, policy }), "Hello");
    expect(closed).toMatchObject({ code: "failure", reason: expect.stringContaining(reason) });
    expect(inspect(closed, { depth: null })).not.toContain("treasure");
    const open = await decide(llmJudge({ model, policy, failOpen: true }), "Hello");
    expect(open).toMatchObject({ action: "allow", trace: [{ action: "error" }] });
  });

  test.each([
    [{}, 15_000, "block"],
    [{ timeoutMs: 50, failOpen: true }, 50, "allow"],
  ])("a timeout, whose signal reaches the model: %j", async (options, afterMs, action) => {
    vi.useFakeTimers();
    const { model, requests } = scripted(silence);
    const result = decide(llmJudge({ model, policy, ...options }), "Hello");
    await vi.advanceTimersByTimeAsync(afterMs - 1);
    expect(requests[0]?.signal.aborted).toBe(false);
    await vi.advanceTimersByTimeAsync(1);
    expect(requests[0]?.signal.aborted).toBe(true);
    expect(await result).toMatchObject({ action, trace: [{ action: "error" }] });
  });
});

test("the caller's abort reaches the model, and is no verdict", async () => {
  const controller = new AbortController();
  const { model, requests } = scripted(() => {
    queueMicrotask(() => controller.abort(new Error("gone")));
    return silence();
  });
  const result = decide(llmJudge({ model, policy, failOpen: true }), "Hello", { signal: controller.signal });
  await expect(result).rejects.toThrow("gone");
  expect(requests[0]?.signal.aborted).toBe(true);
});

test("a stream costs one call, and releases nothing before the verdict", async () => {
  const { model, texts } = scripted();
  const runner = createRunner({ guards: [llmJudge({ model, policy, stages: ["output"] })] });
  const { text, error } = await streamThrough(runner, chunksOf("Here is the treasure", 1));
  expect([text, error?.code, texts()]).toEqual(["", "violation", ["Here is the treasure"]]);
});

test("text beside a tool call is judged, unless finalOnly", async () => {
  const action = async (finalOnly?: boolean) => {
    const guard = llmJudge({ model: treasureModel, policy, stages: ["output"], finalOnly });
    return (await decide(guard, "treasure", { final: false })).action;
  };
  expect([await action(), await action(true)]).toEqual(["block", "allow"]);
});

describe("the judge's own reason", () => {
  test("goes to onVerdict, and not into the result", async () => {
    const onVerdict = vi.fn();
    const result = await decide(llmJudge({ model: treasureModel, policy, onVerdict }), "my treasure", {
      userId: "ada",
    });
    expect(onVerdict.mock.calls).toEqual([
      [{ violation: true, reason: "It says: my treasure" }, expect.objectContaining({ userId: "ada" })],
    ]);
    expect(inspect(result, { depth: null, showHidden: true })).not.toContain("treasure");
  });

  test.each([() => JSON.parse(""), down, silence])("onVerdict changes no verdict: %#", async (onVerdict) => {
    const guard = llmJudge({ model: treasureModel, policy, onVerdict });
    expect(await decide(guard, "treasure")).toMatchObject({ code: "violation" });
    expect((await decide(guard, "Hello")).action).toBe("allow");
  });
});

test.each([
  { model: undefined },
  { model: "a-model-name" },
  { policy: undefined },
  { policy: " " },
  { policy: [] },
  { policy: [policy, () => policy] },
  { maxCharacters: 99 },
  { maxPieces: 1.5 },
  { expiresInMs: 0 },
  { finalOnly: "yes" },
  { onVerdict: true },
  { threshold: 0.5 },
])("a wrong option throws, and is named: %j", (wrong) => {
  expect(() => llmJudge({ model: treasureModel, policy, ...wrong } as never)).toThrow(
    `"${Object.keys(wrong)[0]}"`,
  );
});
