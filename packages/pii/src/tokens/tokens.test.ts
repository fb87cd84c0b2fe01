import { readFileSync } from "node:fs";
import { createRunner, memoryStore, toolCallGuard } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pii } from "../index.js";
import { ADA, HOUR, outcome, setUp } from "../testing/token-runner.js";

afterEach(() => void vi.useRealTimers());

describe("giving out tokens", () => {
  test("a value keeps its token across turns, stages, streams and runners", async () => {
    const store = memoryStore();
    expect(await setUp({}, store).say("a@example.com b@example.com a@example.com")).toBe(
      "[EMAIL_ADDRESS_1] [EMAIL_ADDRESS_2] [EMAIL_ADDRESS_1]",
    );
    const { fetched, runner } = setUp({ reveal: {} }, store);
    expect(await fetched("b@example.com 203.0.113.9")).toBe("[EMAIL_ADDRESS_2] [IP_ADDRESS_1]");
    const streamed = await streamThrough(runner, chunksOf("c@example.com or a@example.com", 3), ADA);
    expect(streamed.text).toBe("[EMAIL_ADDRESS_3] or [EMAIL_ADDRESS_1]");
  });

  test("checks that race agree on one token for each value", async () => {
    const store = memoryStore();
    const runners = Array.from({ length: 4 }, () => setUp({}, store));
    const values = Array.from({ length: 40 }, (_, at) => `user${at}@example.com`);
    const [first = [], ...others] = await Promise.all(
      runners.map(({ say }) => Promise.all(values.map((value) => say(value)))),
    );
    for (const tokens of others) expect(tokens).toEqual(first);
    expect(await setUp({}, store).reply(first.join(" "))).toBe(values.join(" "));
  });

  test("a token that the user typed is not given to a value", async () => {
    const { say, reply } = setUp();
    expect(await say("[EMAIL_ADDRESS_1] a@example.com")).toBe("[EMAIL_ADDRESS_1] [EMAIL_ADDRESS_2]");
    expect(await reply("[EMAIL_ADDRESS_1]")).toBe("[EMAIL_ADDRESS_1]");
  });

  test("it needs a conversationId, even for clean text", async () => {
    expect(await setUp().say("Hello", {})).toMatch(/^block: .*conversationId/);
  });

  test("shadow mode stores nothing", async () => {
    const store = memoryStore();
    const runner = createRunner({ guards: [pii({ replacement: "token", mode: "shadow" })], store });
    expect(outcome(await runner.checkInput("a@example.com", ADA))).toBe("a@example.com");
    expect(store.size).toBe(0);
  });
});

describe("revealing in tool calls", () => {
  test("only the listed arguments of the listed tools get values", async () => {
    const { say, call } = setUp();
    const token = await say("a@example.com");
    const args = { to: `Ada <${token}>`, copies: [{ to: token }], body: token };
    const revealed = { to: "Ada <a@example.com>", copies: [{ to: "a@example.com" }], body: token };
    expect(await call(args)).toEqual(revealed);
    expect(await call(JSON.stringify(args))).toBe(JSON.stringify(revealed));
    expect(await call(args, ADA, "search")).toEqual(args);
  });

  test("an unknown token blocks there, and only there", async () => {
    const { call } = setUp();
    expect(await call({ to: "[EMAIL_ADDRESS_9]" })).toMatch(/^block: argument "to" .* unknown/);
    const elsewhere = { to: "[TEAM_1]", body: "[EMAIL_ADDRESS_9]" };
    expect(await call(elsewhere)).toEqual(elsewhere);
  });

  test("a value with quotes leaves JSON text whole", async () => {
    const { say, call } = setUp({ patterns: { NAME: /Ada "\$&" L/ } });
    const to = await say('Ada "$&" L');
    expect(await call(JSON.stringify({ to }))).toBe(JSON.stringify({ to: 'Ada "$&" L' }));
  });

  test("rules see the value that will run, wherever they stand in the list", async () => {
    const rule = toolCallGuard(({ args }) =>
      JSON.stringify(args).includes("@rival.") ? "a rival" : undefined,
    );
    const guards = [rule, pii({ replacement: "token", reveal: { tools: { send: ["to"] } } })];
    const runner = createRunner({ guards });
    const to = outcome(await runner.checkInput("boss@rival.example", ADA));
    expect(outcome(await runner.checkToolCall({ id: "1", name: "send", args: { to } }, ADA))).toBe(
      "block: a rival",
    );
  });
});

describe("revealing in replies", () => {
  test.each([
    ["own", "a@example.com [EMAIL_ADDRESS_2] [EMAIL_ADDRESS_3] [x"],
    ["all", "a@example.com b@example.com [EMAIL_ADDRESS_3] [x"],
  ] as const)("%s, whole and with tokens split over chunks", async (output, expected) => {
    const { say, fetched, reply, runner } = setUp({ reveal: { output } });
    const text = `${await say("a@example.com")} ${await fetched("b@example.com")} [EMAIL_ADDRESS_3] [x`;
    expect(await reply(text)).toBe(expected);
    for (const size of [1, 2, 3, 7, 64]) {
      expect((await streamThrough(runner, chunksOf(text, size), ADA)).text).toBe(expected);
    }
  });

  test.each([
    { role: "system", content: "b@example.com" },
    { role: "assistant", content: "b@example.com" },
    { role: "tool", content: "b@example.com" },
    { role: "user", content: [{ type: "tool_result", content: "b@example.com" }] },
  ])("a value from %j is not the user's own until they type it", async (message) => {
    const { runner, say, reply } = setUp();
    await runner.checkInput([message], ADA);
    expect(await reply("[EMAIL_ADDRESS_1]")).toBe("[EMAIL_ADDRESS_1]");
    await say("b@example.com");
    expect(await reply("[EMAIL_ADDRESS_1]")).toBe("b@example.com");
  });

  test("the trace holds no value", async () => {
    const { say, runner } = setUp();
    const { trace } = await runner.checkOutput(await say("a@example.com"), ADA);
    expect(trace.at(-1)?.meta).toEqual({ revealed: 1 });
    expect(JSON.stringify(trace)).not.toContain("example.com");
  });
});

test.each([
  { userId: "eve", conversationId: "chat-1" },
  { userId: "ada", conversationId: "chat-2" },
  { conversationId: "chat-1" },
  { conversationId: 'ada","chat-1' },
])("Ada's token reveals nothing to %j", async (other) => {
  const { say, reply, call } = setUp({ reveal: { tools: { send_email: ["to"] }, output: "all" } });
  const token = await say("a@example.com");
  expect(await reply(token, other)).toBe(token);
  expect(await call({ to: token }, other)).toMatch(/^block/);
});

describe("expiry", () => {
  test("an unused token expires, and its number is not given out again", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { say, reply, call } = setUp({ tokenTtlMs: HOUR });
    const token = await say("a@example.com");
    vi.advanceTimersByTime(HOUR - 1);
    expect(await reply(token)).toBe("a@example.com");
    vi.advanceTimersByTime(1);
    expect(await reply(token)).toBe(token);
    expect(await call({ to: token })).toMatch(/^block/);
    expect(await say("b@example.com")).toBe("[EMAIL_ADDRESS_2]");
  });

  test.each(["a@example.com", "[EMAIL_ADDRESS_1]"])(
    "%s in the history keeps the token alive",
    async (text) => {
      vi.useFakeTimers({ toFake: ["Date"] });
      const { say, reply } = setUp({ tokenTtlMs: HOUR });
      await say("a@example.com");
      vi.advanceTimersByTime(HOUR * 0.75);
      await say(text);
      vi.advanceTimersByTime(HOUR * 0.75);
      expect(await reply("[EMAIL_ADDRESS_1]")).toBe("a@example.com");
    },
  );
});

describe("stored records", () => {
  // Users' stores hold records like these. Never regenerate the file: add one for a new format.
  const { writtenAt, records }: { writtenAt: number; records: Record<string, string> } = JSON.parse(
    readFileSync(new URL("../testing/format-1.json", import.meta.url), "utf8"),
  );

  async function loaded(change = (record: string) => record) {
    vi.useFakeTimers({ toFake: ["Date"], now: writtenAt });
    const store = memoryStore();
    await store.compareAndSet(
      Object.entries(records).map(([key, record]) => ({ key, expected: undefined, value: change(record) })),
    );
    return setUp({}, store);
  }

  test("format 1 is still read", async () => {
    const { say, reply, call } = await loaded();
    expect(await say("Noted 536904399")).toBe("Noted [US_SSN_1]");
    expect(await reply("[EMAIL_ADDRESS_1] [PHONE_NUMBER_1]")).toBe("ada@example.com [PHONE_NUMBER_1]");
    expect(await call({ to: "[PHONE_NUMBER_1]" })).toEqual({ to: "+44 20 7946 0958" });
    expect(await say("new@example.com ada@example.com")).toBe("[EMAIL_ADDRESS_2] [EMAIL_ADDRESS_1]");
  });

  test("format 1 can be forgotten", async () => {
    const { runner, say, reply } = await loaded();
    expect(await runner.forget({ userId: "ada" })).toMatchObject({ "pii-token": 3, "pii-value": 3 });
    expect(await reply("[EMAIL_ADDRESS_1]")).toBe("[EMAIL_ADDRESS_1]");
    expect(await say("Noted 536904399, ada@example.com")).toBe("Noted 536904399, [EMAIL_ADDRESS_2]");
  });

  test("a later format blocks", async () => {
    const { say } = await loaded((record) => record.replace('"v":1', '"v":2'));
    expect(await say("ada@example.com")).toMatch(/^block: .*format version/);
  });

  test("no key holds a value", async () => {
    const store = memoryStore();
    const write = vi.spyOn(store, "compareAndSet");
    await setUp({}, store).say("a@example.com");
    const keys = write.mock.calls.flatMap(([writes]) => writes.map(({ key }) => key));
    expect(keys).toHaveLength(3);
    expect(keys.join()).not.toContain("example");
  });
});
