import { createRunner, GuardrailError } from "@baluster/core";
import { conformance, decide } from "@baluster/testkit";
import { describe, expect, test, vi } from "vitest";
import { toolConfirmation } from "./index.js";

const call = (name: string, args: unknown = {}) => ({ id: "call-1", name, args });
const context = { conversationId: "c", userId: "u" };
const large = (args: any) => args.amount > 100;
const actionOf = async (tools: any, name: string, args?: unknown) =>
  (await decide(toolConfirmation({ tools }), call(name, args))).action;

conformance(test, {
  guard: () => toolConfirmation({ tools: ["delete_*", { refund: large }] }),
  broken: () => toolConfirmation({ tools: ["*"], ask: () => Promise.reject(new Error("no terminal")) }),
  examples: [
    { value: call("search", { query: "parcels sent last week" }), action: "allow" },
    { value: call("refund", { amount: 5 }), action: "allow" },
    { value: call("refund", { amount: 500, to: "ada.lovelace@example.com" }), action: "confirm" },
    { value: call("delete_file", '{"path":"/home/ada/notes.txt"}'), action: "confirm" },
    { value: call("refund", '{"to":"ada.lovelace@example.com'), action: "block" },
  ],
});

describe("tools", () => {
  test.for<[unknown, string, unknown, string]>([
    ["refund", "refund", {}, "confirm"],
    [["refund"], "refund_status", {}, "allow"],
    [["delete_*"], "delete_", {}, "confirm"],
    [["delete_*"], "undelete_file", {}, "allow"],
    [["fs.*"], "fsXread", {}, "allow"],
    [{ refund: true }, "constructor", {}, "allow"],
    [{ refund: large }, "refund", { amount: 100 }, "allow"],
    [{ refund: large }, "refund", '{"amount":101}', "confirm"],
    [{ "re*": async (args: any) => large(args) }, "refund", { amount: 101 }, "confirm"],
    [{ "*": true, refund: large }, "refund", { amount: 1 }, "confirm"],
    [{ "*": true, search: false }, "search", {}, "allow"],
    [{ "*": true, search: false }, "refund", {}, "confirm"],
    [{ "*": false, refund: true }, "refund", {}, "confirm"],
    [{ "*": false, "re*": true }, "refund", {}, "confirm"],
    [({ name, args }: any) => name === "refund" && large(args), "refund", '{"amount":101}', "confirm"],
    [({ name }: any) => name === "refund", "python", "print(1)", "allow"],
    [["python"], "python", "print(1)", "confirm"],
  ])("%j on %s %j gives %s", async ([tools, name, args, action]) => {
    expect(await actionOf(tools, name, args)).toBe(action);
  });

  test.for(["{amount: 500}", '{"amount":500,"amount":1}', "[500]", 500])(
    "a predicate cannot be passed with the arguments %j",
    async (args) => {
      expect(await actionOf({ refund: large }, "refund", args)).toBe("block");
      expect(await actionOf((given: any) => large(given.args), "refund", args)).toBe("block");
    },
  );

  test.for([undefined, null, 0, "yes"])("a predicate's %j blocks, even with failOpen", async (returned) => {
    const guard = toolConfirmation({ tools: { refund: () => returned as any }, failOpen: true });
    expect(await decide(guard, call("refund"))).toMatchObject({
      action: "block",
      reason: expect.stringContaining("not a boolean"),
    });
  });

  test("a predicate sees the context", async () => {
    const guard = toolConfirmation({ tools: { refund: (_, { tags }) => !tags?.includes("staff") } });
    expect((await decide(guard, call("refund"), { tags: ["staff"] })).action).toBe("allow");
    expect((await decide(guard, call("refund"))).action).toBe("confirm");
  });
});

test.for<[unknown, string]>([
  [{}, '"tools"'],
  [{ tools: [] }, '"tools"'],
  [{ tools: {} }, '"tools"'],
  [{ tools: [""] }, '"tools'],
  [{ tools: [/delete/] }, '"tools"'],
  [{ tools: new Set(["a"]) }, '"tools"'],
  [{ tools: { refund: "yes" } }, '"tools"'],
  [{ tools: { refund: undefined } }, '"tools"'],
  [{ tools: ["a"], ask: true }, '"ask"'],
  [{ tools: ["a"], expiresInMs: 0 }, '"expiresInMs"'],
  [{ tools: ["a"], expiresInMs: Infinity }, '"expiresInMs"'],
  [{ tools: ["a"], expiresIn: 5 }, '"expiresIn"'],
])("refuses the options %j", ([options, named]) => {
  expect(() => toolConfirmation(options as any)).toThrow(named);
});

test("a wrapped tool waits for its approval, and then runs once", async () => {
  const runner = createRunner({ guards: [toolConfirmation({ tools: ["refund"], expiresInMs: 60_000 })] });
  const tool = vi.fn(() => "done");
  const refund = () => runner.wrapTool("refund", tool)({ amount: 5 }, { ...context, toolCallId: "1" });

  const pending = await refund().catch((error) => error);
  expect(GuardrailError.is(pending) && pending.code).toBe("confirmation");
  expect(pending.request.expiresAt).toBeLessThanOrEqual(Date.now() + 60_000);
  await runner.approve(pending.request.id, { by: "ada" }, context);
  expect(await refund()).toBe("done");
  await expect(refund()).rejects.toThrow("already spent");
  expect(tool).toHaveBeenCalledOnce();
});

test("ask answers inline", async () => {
  const guard = toolConfirmation({ tools: ["refund"], ask: ({ args }: any) => args.amount < 1000 });
  expect((await decide(guard, call("refund", { amount: 500 }))).action).toBe("allow");
  expect((await decide(guard, call("refund", { amount: 5000 }))).reason).toMatch("did not run; do not retry");
});

test.for([
  ["reject", ["block", "block"]],
  ["approve", ["allow", "block"]],
] as const)(
  "%s holds when the predicate later says that no confirmation is needed",
  async ([answer, actions]) => {
    let afterHours = true;
    const runner = createRunner({ guards: [toolConfirmation({ tools: { refund: () => afterHours } })] });
    const check = (): Promise<any> => runner.checkToolCall(call("refund"), context);
    await runner[answer]((await check()).request.id, {}, context);
    afterHours = false;
    expect([(await check()).action, (await check()).action]).toEqual(actions);
  },
);

test("a tool that no entry could ask about needs no store", async () => {
  const down = () => Promise.reject(new Error("down"));
  const guard = toolConfirmation({ tools: { "re*": large, read: false, search: false } });
  for (const name of ["read", "search", "other"]) {
    expect((await decide(guard, call(name), { store: { get: down, compareAndSet: down } })).action).toBe(
      "allow",
    );
  }
});
