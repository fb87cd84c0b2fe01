import { createRunner, memoryStore, toolCallGuard } from "@baluster/core";
import { conformance } from "@baluster/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toolBudget } from "./index.js";
import { budgeted, context, REFUNDS, refund } from "./testing/refunds.js";

conformance(test, {
  guard: () => toolBudget({ tools: { refund: { calls: 3, sum: { amount: 100 } } } }),
  examples: [
    { value: refund(90), action: "allow" },
    { value: { id: "1", name: "search", args: "free text" }, action: "allow" },
    { value: refund(123456.78), action: "block", sensitive: ["123456"] },
    { value: refund("ada.lovelace@example.com"), action: "block" },
  ],
});

describe("sums", () => {
  test("stop at the limit, and a refused call spends nothing", async () => {
    expect(await budgeted().each(60, 41, 40, 0, 0.01)).toEqual(["allow", "block", "allow", "allow", "block"]);
  });

  test("are exact for any amounts in cents", async () => {
    const cents = fc.array(fc.integer({ min: 0, max: 1e12 }), { minLength: 1, maxLength: 8 });
    const property = fc.asyncProperty(cents, async (amounts) => {
      const limit = amounts.reduce((sum, amount) => sum + amount) / 100;
      const { each } = budgeted({ tools: { refund: { sum: { amount: limit } } } });
      const actions = await each(...amounts.map((amount) => amount / 100), 1e-9);
      expect(actions).toEqual([...amounts.map(() => "allow"), "block"]);
    });
    await fc.assert(property, { seed: 4, examples: [[[10, 20]]] });
  });

  test("take decimal strings, bigints and extreme numbers", async () => {
    const { each } = budgeted({ tools: { refund: { sum: { amount: "9007199254740993.5" } } } });
    const actions = await each(1e308, 9007199254740993n, -0, "0.50", 5e-324);
    expect(actions).toEqual(["block", "allow", "allow", "allow", "block"]);
  });

  const INVALID = [
    -1,
    "-1",
    NaN,
    Infinity,
    "",
    " 1",
    "1e1",
    "0x1",
    "1,5",
    "١",
    null,
    undefined,
    true,
    [1],
    {},
  ];
  test.for([...INVALID, -1n, `0.${"0".repeat(200)}`].map((amount) => ({ amount })))(
    "$amount blocks, is not offered for confirmation, and refills nothing",
    async ({ amount }) => {
      const { each } = budgeted({ onExceed: "confirm", failOpen: true });
      expect(await each(99, amount, 2, 1)).toEqual(["allow", "block", "confirm", "allow"]);
    },
  );

  test.for<[unknown, string]>([
    ['{"order":{"items":[{"price":4},{"price":"6"}]}}', "allow"],
    [{ order: { items: [] } }, "allow"],
    [{ order: { items: [{ price: 4 }, { price: 7 }] } }, "block"],
    [{ order: { items: [{ price: 20 }, { price: -15 }] } }, "block"],
    [{ order: { items: [{ price: 1 }, {}] } }, "block"],
    [{ order: { items: 1 } }, "block"],
    ['{"order":{"items":[{"price":99,"price":1}]}}', "block"],
    ["{", "block"],
  ])("follow a path through %j: %s", async ([args, action]) => {
    const { runner } = budgeted({ tools: { buy: { sum: { "order.items[].price": 10 } } } });
    expect((await runner.checkToolCall({ id: "1", name: "buy", args }, context)).action).toBe(action);
  });
});

test("tools share a glob's budget, and every entry that matches applies", async () => {
  const { runner } = budgeted({
    tools: { "send_*": { calls: 2 }, send_sms: { calls: 1 }, wipe: { calls: 0 } },
  });
  const reasons = [];
  for (const name of ["send_sms", "send_sms", "send_mail", "send_fax", "wipe", "search"]) {
    const result = await runner.checkToolCall({ id: "1", name, args: {} }, context);
    reasons.push(result.action === "block" && result.reason);
  }
  const past = (tool: string, limit: number) =>
    `${tool}: this call would take the number of calls past its budget of ${limit} per conversation`;
  expect(reasons).toEqual([false, past("send_sms", 1), false, past("send_*", 2), past("wipe", 0), false]);
});

describe("per", () => {
  test.for([
    ["conversation", ["allow", "allow", "block"]],
    ["user", ["allow", "block", "allow"]],
    ["all", ["allow", "block", "block"]],
  ] as const)("%s", async ([per, expected]) => {
    const { runner } = budgeted({ per });
    const actions = [];
    for (const change of [{}, { conversationId: "other" }, { userId: "other" }]) {
      actions.push((await runner.checkToolCall(refund(90), { ...context, ...change })).action);
    }
    expect(actions).toEqual(expected);
  });

  test.for(["conversation", "user"] as const)(
    "%s fails without its id, for budgeted tools only",
    async (per) => {
      const { runner } = budgeted({ per });
      const reason = expect.stringContaining(`${per}Id`);
      expect(await runner.checkToolCall(refund(1))).toMatchObject({
        action: "block",
        code: "failure",
        reason,
      });
      expect((await runner.checkToolCall({ ...refund(1), name: "search" })).action).toBe("allow");
    },
  );
});

describe("spending", () => {
  test.for([
    [2, 90, 1],
    [1000, 0.25, 400],
  ])("of %i parallel refunds of %d, %i run", async ([count, amount, run]) => {
    const { runner } = budgeted({ windowMs: 3_600_000 });
    const results = await Promise.all(
      Array.from({ length: count! }, () => runner.checkToolCall(refund(amount), context)),
    );
    const outcomes = results.map((result) => (result.action === "block" ? result.code : result.action));
    expect(outcomes.sort()).toEqual([...Array(run).fill("allow"), ...Array(count! - run!).fill("violation")]);
  });

  test("a preview, and a call that a later guard blocks, spend nothing", async () => {
    const picky = toolCallGuard(({ args }: any) => (args.amount === 99 ? "not that" : undefined));
    const { runner, each } = budgeted({}, picky);
    expect((await runner.previewToolCall(refund(100), context)).action).toBe("allow");
    expect(await each(99, 100, 1)).toEqual(["block", "allow", "block"]);
  });

  test("a new limit keeps what was spent, and a new name does not", async () => {
    const store = memoryStore();
    const check = async (options: object) => {
      const runner = createRunner({ guards: [toolBudget({ tools: REFUNDS, ...options })], store });
      return (await runner.checkToolCall(refund(90), context)).action;
    };
    expect(await check({})).toBe("allow");
    expect(await check({ tools: { refund: { sum: { amount: 150 } } } })).toBe("block");
    expect(await check({ name: "other" })).toBe("allow");
  });

  test.for(['{"v":2,"spent":[]}', '{"v":1}', '{"v":1,"spent":[[0,"-5"]]}', "5"])(
    "the record %s blocks, and is not taken for an empty one",
    async (record) => {
      const store = { get: async () => [record], compareAndSet: async () => true };
      const runner = createRunner({ guards: [toolBudget({ tools: REFUNDS })], store });
      expect(await runner.checkToolCall(refund(1), context)).toMatchObject({
        action: "block",
        code: "failure",
      });
    },
  );
});

test.for<[object, string]>([
  [{ tools: undefined }, '"tools"'],
  [{ tools: {} }, '"tools"'],
  [{ tools: { refund: {} } }, '"tools.refund"'],
  [{ tools: { refund: { call: 1 } } }, '"tools.refund.call"'],
  [{ tools: { refund: { calls: 1.5 } } }, '"tools.refund.calls"'],
  [{ tools: { refund: { sum: {} } } }, '"tools.refund.sum"'],
  [{ tools: { refund: { sum: 100 } } }, '"tools.refund.sum"'],
  [{ tools: { refund: { sum: { amount: -1 } } } }, '"tools.refund.sum.amount"'],
  [{ tools: { refund: { sum: { "a..b": 1 } } } }, '"a..b"'],
  [{ per: "team" }, '"per"'],
  [{ windowMs: 0 }, '"windowMs"'],
  [{ onExceed: "warn" }, '"onExceed"'],
  [{ ask: () => true }, '"ask"'],
  [{ window: 5 }, '"window"'],
])("refuses the options %j", ([options, named]) => {
  expect(() => toolBudget({ tools: REFUNDS, ...options })).toThrow(named);
});
