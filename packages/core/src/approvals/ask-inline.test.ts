import { expect, test, vi } from "vitest";
import { allow, confirm, toolCallGuard } from "../index.js";
import { asking, call, checking, context, counting, tally, times } from "../testing/calls.js";

const never = () => new Promise<never>(() => {});

test.for<[unknown, object]>([
  [true, { action: "allow" }],
  [{ approved: true, by: "ada" }, { action: "allow" }],
  [false, { code: "violation" }],
  [{ approved: false, reason: "too much" }, { reason: expect.stringContaining("too much") }],
  ["no", { code: "failure" }],
  [{ approved: "no" }, { code: "failure" }],
  [undefined, { code: "failure" }],
])("the answer %j gives %j", async ([answer, result]) => {
  expect(await checking([asking({ ask: async () => answer as any })]).check()).toMatchObject(result);
});

test.for([true, false])("50 checks of one call ask once (%s)", async (answer) => {
  const ask = vi.fn(() => new Promise<boolean>((resolve) => setTimeout(resolve, 20, answer)));
  const { check } = checking([asking({ ask })]);
  expect(tally(await times(50, () => check()))).toEqual(
    answer ? { allow: 1, violation: 49 } : { violation: 50 },
  );
  expect(ask).toHaveBeenCalledOnce();
});

test("calls without an id are each asked about", async () => {
  const ask = vi.fn(() => true);
  const { check } = checking([asking({ ask })]);
  expect(tally(await times(3, () => check({ id: "" })))).toEqual({ allow: 3 });
  expect(ask).toHaveBeenCalledTimes(3);
});

test("nobody is asked in a preview, about a blocked call, or when one guard has no ask", async () => {
  const ask = vi.fn(() => true);
  expect((await checking([asking({ ask })]).runner.previewToolCall(call, context)).action).toBe("confirm");
  expect((await checking([asking({ ask }), toolCallGuard(() => "no")]).check()).action).toBe("block");
  expect((await checking([asking({ ask }), asking()]).check()).action).toBe("confirm");
  expect(ask).not.toHaveBeenCalled();
});

test("each distinct ask is asked once, until one says no", async () => {
  const [yes, no, last] = [vi.fn(() => true), vi.fn(() => false), vi.fn(() => true)];
  const { check } = checking([yes, yes, no, last].map((ask) => asking({ ask })));
  expect((await check()).action).toBe("block");
  expect([yes, no, last].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0]);
});

test("ask cannot change what runs", async () => {
  const ask = (request: any) => !!Object.assign(request.args, { amount: 9000 });
  expect((await checking([asking({ ask })]).check()).value.args.amount).toBe(500);
});

test.for([
  [{ expiresInMs: 500 }, {}],
  [{}, { timeoutMs: 20 }],
])("silence blocks in the asker's name, even with failOpen: %j %j", async ([details, options]) => {
  const ask = vi.fn(never);
  const guard = asking({ ask, ...details }, { ...options, failOpen: true, userMessage: "Nobody answered." });
  expect(await checking([counting(1), guard]).check()).toMatchObject({
    guard: "asking",
    code: "failure",
    reason: expect.stringContaining("the question timed out"),
    userMessage: "Nobody answered.",
  });
  expect((ask.mock.calls as any)[0][1].aborted).toBe(true);
});

test("a person who is slow holds up no other call, and the budget is read again after the yes", async () => {
  let answer: ((yes: boolean) => void) | undefined;
  const ask = ({ toolCallId }: any) => toolCallId !== "slow" || new Promise<boolean>((to) => (answer = to));
  const { check } = checking([asking({ ask }), counting(1)]);
  const slow = check({ id: "slow" });
  await vi.waitUntil(() => answer, 60_000);
  expect((await check()).action).toBe("allow");
  answer!(true);
  expect((await slow).reason).toBe("too many");
});

test("a no holds although the guard stops asking meanwhile", async () => {
  const ask = vi.fn(() => false);
  const writes = [{ key: "k", expected: undefined, value: "1" }];
  const fickle = toolCallGuard(() =>
    ask.mock.calls.length ? allow({ writes }) : confirm("?", { writes, ask }),
  );
  expect((await checking([fickle]).check()).reason).toContain("rejected");
});
