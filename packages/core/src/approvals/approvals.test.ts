import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { allow, confirm, memoryStore, toolCallGuard, transform } from "../index.js";
import { asking, call, checking, context, tally, times } from "../testing/calls.js";

const NOW = 1_700_000_000_000;
const DAY = 86_400_000;
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: NOW }));
afterEach(() => void vi.useRealTimers());
const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);

test("a request is plain JSON, and asking again gives the same one", async () => {
  const { runner, check } = checking([asking()]);
  const [{ request }, ...others] = await times(10, () => check());
  expect(request).toStrictEqual({
    id: expect.any(String),
    guard: "asking",
    reason: "large",
    toolCallId: "call-1",
    tool: "refund",
    args: call.args,
    ...context,
    expiresAt: NOW + 3_600_000,
  });
  pass(1000);
  for (const other of [...others, await runner.previewToolCall(call, context)]) {
    expect(other.request).toEqual(request);
  }
});

test("another runner can approve; a preview spends nothing; of 50 resumes one runs", async () => {
  const store = memoryStore();
  const { runner, check } = checking([asking()], store);
  await checking([], store).runner.approve((await check()).request.id, undefined, context);
  expect((await runner.previewToolCall(call, context)).action).toBe("allow");
  expect(tally(await times(50, () => check()))).toEqual({ allow: 1, violation: 49 });
  expect((await runner.previewToolCall(call, context)).action).toBe("block");
});

describe("an approval", () => {
  test.for([
    [{ id: "call-2" }, context],
    [{ name: "delete" }, context],
    [{ args: { ...call.args, amount: 9000 } }, context],
    [{ args: { ...call.args, amount: "500" } }, context],
    [{}, { ...context, userId: "other" }],
    [{}, { ...context, conversationId: "other" }],
    [{}, { userId: "c", conversationId: "u" }],
    [{}, {}],
  ])("does not fit %j in %j", async ([change, who]) => {
    const { check, approve } = checking([asking()]);
    await approve();
    expect([(await check(change, who)).action, (await check()).action]).toEqual(["confirm", "allow"]);
  });

  test.for<[unknown, unknown, string]>([
    [{ a: 1, b: { c: 2, d: 3 } }, '{ "b": {"d": 3.0, "c": 2}, "a": 1 }', "allow"],
    ["", {}, "allow"],
    ['{"a":9007199254740993,"b":9007199254740995}', '{"b":9007199254740995,"a":9007199254740993}', "allow"],
    ['{"a":9007199254740993}', '{"a":9007199254740992}', "confirm"],
    ['{"a":9007199254740993}', '{"a":"9007199254740993"}', "confirm"],
    ['{"a":[9007199254740993,9007199254740992]}', '{"a":[9007199254740992,9007199254740993]}', "confirm"],
    ['{"a":1e400}', '{"a":2e400}', "confirm"],
    ['{"a":5}', '{"a":9000,"a":5}', "confirm"],
    [{ a: [1, 2] }, { a: [2, 1] }, "confirm"],
    [{ a: "\ud800" }, { a: "\ud801" }, "confirm"],
  ])("of %j, given %j: %s", async ([approved, args, action]) => {
    const { check, approve } = checking([asking()]);
    await approve({ args: approved });
    expect((await check({ args })).action).toBe(action);
  });

  test.for<[unknown, unknown]>([
    ['{"account":12345678901234567891,"n":1}', { account: "12345678901234567891", n: 1 }],
    ['{"a":9000,"a":5}', '{"a":9000,"a":5}'],
    [
      { n: 5n, limit: Infinity, to: new Set(["a"]) },
      { n: "5", limit: "Infinity", to: ["a"] },
    ],
  ])("shows all that would run: %o", async ([args, shown]) => {
    expect((await checking([asking()]).check({ args })).request.args).toEqual(shown);
  });

  test("is for the rewritten arguments", async () => {
    let amount = 600;
    const rewrite = toolCallGuard((given) => transform({ ...given, args: { amount } }), { phase: "rewrite" });
    const { check, approve } = checking([asking(), rewrite]);
    expect((await approve()).args).toEqual({ amount: 600 });
    amount = 9000;
    expect((await check()).action).toBe("confirm");
    amount = 600;
    expect(await check()).toMatchObject({ action: "transform", value: { args: { amount: 600 } } });
  });

  test("expires, and its id cannot approve the next request", async () => {
    const { runner, check, approve } = checking([asking({ expiresInMs: 1000 }), asking()]);
    const { id } = await approve();
    pass(1000);
    await expect(runner.approve(id, {}, context)).rejects.toThrow("expired");
    expect((await check()).action).toBe("confirm");
    await expect(runner.approve(id, {}, context)).rejects.toThrow("expired");
  });

  test("is refused for another user, conversation or id", async () => {
    const { runner, check } = checking([asking()]);
    const { id } = (await check()).request;
    for (const who of [{ ...context, userId: "x" }, { ...context, conversationId: "x" }, undefined]) {
      await expect(runner.approve(id, {}, who)).rejects.toThrow("no such request");
    }
    for (const wrong of ["", `${id}0`, undefined]) {
      await expect(runner.approve(wrong as string, {}, context)).rejects.toThrow("no such request");
    }
    expect((await check()).action).toBe("confirm");
  });

  test("can be repeated or withdrawn, but not renewed once spent", async () => {
    const { runner, check, approve } = checking([asking()]);
    const [spent, withdrawn] = [await approve(), await approve({ id: "2" })];
    await runner.approve(spent.id, {}, context);
    await runner.reject(withdrawn.id, {}, context);
    expect([(await check()).action, (await check({ id: "2" })).action]).toEqual(["allow", "block"]);
    await expect(runner.approve(spent.id, {}, context)).rejects.toThrow("already spent");
    await expect(runner.reject(spent.id, {}, context)).rejects.toThrow("already spent");
    await expect(runner.approve(withdrawn.id, {}, context)).rejects.toThrow("already rejected");
  });
});

test("a rejection is remembered for 30 days, and the person's words stay out of the trace", async () => {
  const { runner, check } = checking([asking()]);
  await runner.reject((await check()).request.id, { by: "ada", reason: "wrong account" }, context);
  pass(30 * DAY);
  const result = await check();
  expect(result.reason).toMatch(/did not run; do not retry.*wrong account/);
  expect(result.userMessage).toBe("The tool did not run. Do not retry this call.");
  expect(JSON.stringify(result.trace)).not.toMatch(/wrong account|ada/);
  pass(DAY);
  expect((await check()).action).toBe("confirm");
});

test("a blocked call, and a guard in shadow mode, open no request", async () => {
  const store = memoryStore();
  expect((await checking([asking(), toolCallGuard(() => "no")], store).check()).action).toBe("block");
  expect((await checking([asking({}, { mode: "shadow" })], store).check()).action).toBe("allow");
  expect(store.size).toBe(0);
});

test("a call without an id cannot be pending", async () => {
  const result = await checking([asking()]).check({ id: "" });
  expect(result).toMatchObject({ code: "failure", reason: expect.stringContaining("toolCallId") });
});

describe("an answer counts only for the guards that asked", () => {
  /** Two guards of one name, each asking while its flag is set. */
  function fickle() {
    const asks = { large: true, overrun: false };
    const guards = (["large", "overrun"] as const).map((why) =>
      toolCallGuard(() => (asks[why] ? confirm(why) : undefined)),
    );
    return { asks, ...checking(guards) };
  }

  test.for([
    [true, "large; overrun"],
    [false, "overrun"],
  ] as const)("a guard that begins to ask opens a new request (%s)", async ([large, reason]) => {
    const { asks, runner, check, approve } = fickle();
    const first = await approve();
    Object.assign(asks, { large, overrun: true });
    expect(await check()).toMatchObject({ action: "confirm", request: { reason } });
    await expect(runner.approve(first.id, {}, context)).rejects.toThrow("no such request");
    await approve();
    expect(tally(await times(5, () => check()))).toEqual({ allow: 1, violation: 4 });
  });

  test.for([true, false])("a pending request's id never stands for other questions (%s)", async (overrun) => {
    const { asks, runner, check } = fickle();
    asks.overrun = overrun;
    const { id } = (await check()).request;
    asks.overrun = !overrun;
    expect((await check()).request.id).not.toBe(id);
    await expect(runner.approve(id, {}, context)).rejects.toThrow("no such request");
  });

  test("an approval holds when one of them stops asking", async () => {
    const { asks, check, approve } = fickle();
    asks.overrun = true;
    await approve();
    asks.large = false;
    expect([(await check()).action, (await check()).action]).toEqual(["allow", "block"]);
  });
});

test("a guard that only may have asked lets pass a call that nobody could have been asked about", async () => {
  const store = memoryStore();
  const read = vi.spyOn(store, "get");
  const { check } = checking([toolCallGuard(() => allow({ mayHaveAsked: true }))], store);
  for (const change of [{ id: "" }, { args: { file: new Blob(["a"]) } }]) {
    expect((await check(change)).action).toBe("allow");
  }
  expect(read).not.toHaveBeenCalled();
});
