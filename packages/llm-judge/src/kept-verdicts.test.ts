import { readFileSync } from "node:fs";
import { type CommonOptions, createRunner, memoryStore, type Store } from "@baluster/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { type LlmJudgeOptions, llmJudge } from "./index.js";
import { policy, reply, scripted } from "./testing/scripted.js";

const context = { userId: "ada", conversationId: "chat-1" };

function setUp(options: Partial<LlmJudgeOptions> & CommonOptions = {}, store: Store = memoryStore()) {
  const { model, requests, texts } = scripted(options.model);
  const runner = createRunner({ store, guards: [llmJudge({ policy, ...options, model })] });
  return { runner, requests, texts };
}

afterEach(() => vi.useRealTimers());

test.each([
  [context, ["Track it", "Thanks"]],
  [{}, ["Track it", "Track it", "Track it", "Thanks"]],
])("a tool loop costs one call a turn, given a conversation: %j", async (given, judged) => {
  const { runner, texts } = setUp();
  const step = [
    { role: "assistant", content: "Looking." },
    { role: "tool", content: "In transit" },
  ];
  const history = [];
  for (const added of [
    [{ role: "user", content: "Track it" }],
    step,
    step,
    [{ role: "user", content: "Thanks" }],
  ]) {
    history.push(...added);
    expect((await runner.checkInput(history, given)).action).toBe("allow");
  }
  expect(texts()).toEqual(judged);
});

test("a verdict serves its own user, conversation, text, stage, question and policy alone", async () => {
  const store = memoryStore();
  const { runner, requests } = setUp({ stages: ["input", "output"] }, store);
  await runner.checkInput("Hi", context);
  await runner.checkInput("Hi", { ...context, userId: "bo" });
  await runner.checkInput("Hi", { ...context, conversationId: "chat-2" });
  await runner.checkInput("Hi!", context);
  await runner.checkOutput("Hi", context);
  await runner.checkOutput("Hi", { ...context, messages: [{ role: "user", content: "Say it" }] });
  expect(requests).toHaveLength(6);
  const stricter = setUp({ policy: "No greetings.", model: () => reply(true) }, store);
  expect((await stricter.runner.checkInput("Hi", context)).action).toBe("block");
});

test("two judges of one name and policy do not answer for each other", async () => {
  const guards = [false, true].map((violation) => llmJudge({ policy, model: () => reply(violation) }));
  const runner = createRunner({ guards });
  await runner.checkInput("Hi", context);
  expect((await runner.checkInput("Hi", context)).trace).toMatchObject([
    { action: "allow", meta: { kept: true } },
    { action: "block", meta: { kept: true } },
  ]);
});

test("a verdict expires", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { runner, requests } = setUp({ expiresInMs: 1000 });
  const calls = [];
  for (const wait of [0, 999, 1]) {
    vi.advanceTimersByTime(wait);
    await runner.checkInput("Hi", context);
    calls.push(requests.length);
  }
  expect(calls).toEqual([1, 1, 2]);
});

test("a failure is not kept", async () => {
  const replies = ["prose", reply(true)];
  const { runner } = setUp({ model: () => replies.shift() ?? "", failOpen: true });
  expect((await runner.checkInput("Hi", context)).action).toBe("allow");
  expect((await runner.checkInput("Hi", context)).action).toBe("block");
});

test("shadow mode and previews keep nothing", async () => {
  const store = memoryStore();
  const shadow = await setUp({ mode: "shadow" }, store).runner.checkInput("treasure", context);
  expect(shadow).toMatchObject({ action: "allow", trace: [{ action: "block" }] });
  const { runner } = setUp({ stages: ["toolCall"] }, store);
  expect((await runner.previewToolCall({ id: "1", name: "dig", args: {} }, context)).action).toBe("allow");
  expect(store.size).toBe(0);
});

test("a store that cannot write does not turn a violation into a failure", async () => {
  const store = { ...memoryStore(), compareAndSet: () => Promise.reject(new Error("full")) };
  const { runner } = setUp({ failOpen: true }, store);
  expect(await runner.checkInput("treasure", context)).toMatchObject({ code: "violation" });
});

describe("format version 1", () => {
  const { allowed, blocked, records } = JSON.parse(
    readFileSync(new URL("./testing/format-1.json", import.meta.url), "utf8"),
  ) as { allowed: string; blocked: string; records: Record<string, string> };

  async function storeOf(change = (value: string) => value) {
    const store = memoryStore();
    await store.compareAndSet(
      Object.entries(records).map(([key, value]) => ({ key, expected: undefined, value: change(value) })),
    );
    return store;
  }

  test("is read", async () => {
    const { runner, requests } = setUp({}, await storeOf());
    expect((await runner.checkInput(allowed, context)).action).toBe("allow");
    expect(await runner.checkInput(blocked, context)).toMatchObject({ code: "violation" });
    expect(requests).toEqual([]);
  });

  test("is written, with neither the text nor the judge's reason", async () => {
    const store = memoryStore();
    const { runner } = setUp({}, store);
    for (const text of [blocked, allowed]) await runner.checkInput(text, context);
    expect(await store.get(Object.keys(records))).toEqual(Object.values(records));
    expect(store.size).toBe(2);
  });

  test.each(['{"v":2,"violation":false}', '{"v":1}', "false"])("%s is a failure", async (record) => {
    const { runner } = setUp({}, await storeOf(() => record));
    expect(await runner.checkInput(allowed, context)).toMatchObject({ code: "failure" });
  });
});
