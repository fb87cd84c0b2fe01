import { defineRule } from "@baluster/core";
import { conformance, decide } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { allOf, allowedUrl, optional, range, toolParams } from "./index.js";
import { pathWithin } from "./path/index.js";
import { allows, call, verdict } from "./testing/verdicts.js";

const amount = range({ min: 0, max: 100 });
const fails = () => {
  throw new Error("down");
};

conformance(test, {
  guard: () =>
    toolParams({
      tools: {
        pay: { amount, currency: optional(["EUR"]) },
        fetch: { url: allowedUrl() },
        read: { path: pathWithin({ roots: ["/srv/data"] }) },
      },
    }),
  broken: () => toolParams({ tools: { "*": fails } }),
  repetitive: ["0", "https://", "a.", "../"],
  examples: [
    { value: call({ amount: 100, currency: "EUR" }), action: "allow" },
    { value: call({ amount: 987654 }), action: "block", sensitive: ["987654"] },
    { value: call('{"amount":1,"currency":"doubloons"}'), action: "block", sensitive: ["doubloons"] },
    { value: call({ url: "http://10.20.30.40/" }, "fetch"), action: "block", sensitive: ["10.20.30.40"] },
    { value: call({ path: "../payroll.csv" }, "read"), action: "block", sensitive: ["payroll"] },
  ],
});

describe("tools", () => {
  const tools = { "pay_*": { amount }, "*_abroad": { currency: ["USD"] }, search: {} };

  test("every entry that matches applies, and the reason names the tool that was called", async () => {
    const reason = async (args: object) =>
      (await decide(toolParams({ tools }), call(args, "pay_abroad"))).reason;
    expect(await reason({ amount: 1, currency: "USD" })).toBeUndefined();
    expect(await reason({ amount: 101, currency: "USD" })).toBe(
      'pay_abroad: argument "amount" must be a number from 0 to 100 (rule: range)',
    );
    expect(await reason({ amount: 1, currency: "usd" })).toBe(
      'pay_abroad: argument "currency" must be one of ["USD"] (rule: allowed values)',
    );
  });

  test.each(["other", "constructor", "__proto__"])("%s is unlisted", async (name) => {
    expect((await decide(toolParams({ tools }), call("not JSON", name))).action).toBe("allow");
    expect((await decide(toolParams({ tools, unlisted: "block" }), call({}, name))).reason).toBe(
      `${name} is not on the list of allowed tools (rule: unlisted)`,
    );
  });

  test("{} lists a tool", async () => {
    const guard = toolParams({ tools, unlisted: "block" });
    expect((await decide(guard, call("free text", "search"))).action).toBe("allow");
  });

  test("a name that is not like a tool's stays out of the evidence", async () => {
    const guard = toolParams({ tools, unlisted: "block" });
    for (const name of ["pay_ ada@example.com", "ada@example.com"]) {
      const { action, trace } = await decide(guard, call({}, name));
      expect(action).toBe("block");
      expect(JSON.stringify(trace)).not.toContain("ada@");
    }
  });
});

describe("arguments", () => {
  test("JSON text is read as an object is", async () => {
    expect(await verdict({ amount }, ' {"amount": 5}\n')).toBe("allow");
    expect(await verdict({ amount }, '{"am\\u006funt": 500}')).toContain("from 0 to 100");
  });

  test.each(['{"amount":', "[5]", "5", '{"amount":500,"amount":5}', 5, [[5]]])("%j blocks", async (args) => {
    expect(await verdict({ amount: optional(amount) }, args)).toContain("must be one JSON object");
  });

  test.each([[amount], [[1]], [/1/], [() => true], [{ total: amount }]])(
    "missing blocks: %#",
    async (rule) => {
      expect(await verdict({ value: rule }, {})).toContain("is missing");
      expect(await verdict({ value: optional(rule as any) }, {})).toBe("allow");
      expect(await verdict({ value: optional(rule as any) }, { value: null })).toBe("allow");
    },
  );

  test("an optional argument that is there must pass", async () => {
    for (const value of [101, "", false]) expect(await allows(optional(amount), value)).toBe(false);
  });

  test("an inherited field is missing", async () => {
    expect(await verdict({ toString: () => true }, {})).toContain("is missing");
  });

  test.each([{ "order.items[].price": amount }, { order: { "items[]": { price: amount } } }])(
    "nested paths and items: %#",
    async (rules) => {
      const order = (items: unknown) => verdict(rules, { order: { items } });
      expect(await order([{ price: 1 }, { price: 2 }])).toBe("allow");
      expect(await order([])).toBe("allow");
      expect(await order([{ price: 1 }, { price: 200 }])).toContain('"order.items[1].price" must be');
      expect(await order([{ price: 1 }, {}])).toContain('"order.items[1].price" is missing');
      expect(await order({ 0: { price: 1 } })).toContain("(rule: shape)");
    },
  );

  test("optional does not excuse a wrong shape", async () => {
    const rules = { "order.total": optional(amount) };
    expect(await verdict(rules, { order: '{"total":500}' })).toContain("(rule: shape)");
    expect(await verdict(rules, { order: [{ total: 500 }] })).toContain("(rule: shape)");
  });
});

describe("rules", () => {
  test("a list compares exactly", async () => {
    for (const value of [1, "a", null]) expect(await allows([1, "a", null], value)).toBe(true);
    for (const value of ["1", "A", ["a"], true]) expect(await allows([1, "a", null], value)).toBe(false);
  });

  test("a RegExp keeps no state, and takes only strings", async () => {
    const guard = toolParams({ tools: { pay: { id: /^\d+$/g } } });
    const actions = [];
    for (const id of ["12", "12", 12, "x"]) actions.push((await decide(guard, call({ id }))).action);
    expect(actions).toEqual(["allow", "allow", "block", "block"]);
  });

  test("a predicate, sync or async, allows only with true", async () => {
    expect(await allows(() => true, 1)).toBe(true);
    expect(await allows(async () => true, 1)).toBe(true);
    for (const outcome of [false, "too much", 1, undefined, {}]) {
      expect(await allows(async () => outcome, 1)).toBe(false);
    }
  });

  test("a predicate sees the context and the other arguments, and gives the rule its name", async () => {
    const ownAccount = (value: unknown, { userId, args }: any) => value === userId && args.to !== value;
    const guard = toolParams({ tools: { pay: { from: ownAccount } } });
    expect((await decide(guard, call({ from: "ada", to: "bo" }), { userId: "ada" })).action).toBe("allow");
    const { meta } = await decide(guard, call({ from: "ada", to: "ada" }), { userId: "ada" });
    expect(meta).toEqual({ tool: "pay", argument: "from", rule: "ownAccount" });
  });

  test("allOf needs every rule", async () => {
    const rule = allOf(amount, (value: number) => value % 2 === 0);
    expect(await Promise.all([2, 3, 102].map((value) => allows(rule, value)))).toEqual([true, false, false]);
  });

  test("under failOpen, a rule that throws does not excuse the others", async () => {
    const guard = toolParams({ tools: { pay: { note: fails, amount } }, failOpen: true });
    expect((await decide(guard, call({ note: "", amount: 1 }))).action).toBe("allow");
    expect((await decide(guard, call({ note: "", amount: 500 }))).action).toBe("block");
  });

  test("failOpen does not forgive arguments that are too deep or too large to check", async () => {
    const endless = (value: unknown): boolean => !endless(value);
    const reason = async (rules: any, args: unknown) =>
      (await decide(toolParams({ tools: { pay: rules }, failOpen: true }), call(args))).reason;
    const deep = `{"amount":500,"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
    expect(await reason({ amount }, deep)).toContain("at most 128 levels deep");
    expect(await reason({ note: endless }, { note: "" })).toBe(
      'pay: argument "note" is too large or too deep to be checked (rule: size)',
    );
    expect(await reason(endless, {})).toContain("(rule: size)");
  });

  test("a rule from defineRule allows only by returning nothing", async () => {
    const returning = (outcome: any) => defineRule({ name: "own", create: () => () => outcome })();
    for (const outcome of [undefined, Promise.resolve()])
      expect(await allows(returning(outcome), 1)).toBe(true);
    for (const outcome of ["", true, false, null, Promise.resolve("must be odd")]) {
      expect(await allows(returning(outcome), 1)).toBe(false);
    }
  });
});

test.each([
  [{}, '"tools"'],
  [{ tools: {}, unlisted: "deny" }, '"unlisted"'],
  [{ tools: {}, tool: {} }, '"tool"'],
  [{ tools: { pay: ["amount"] } }, '"tools.pay"'],
  [{ tools: { pay: { amount: 100 } } }, '"tools.pay.amount"'],
  [{ tools: { pay: { amount: undefined } } }, '"tools.pay.amount"'],
  [{ tools: { pay: { amount: { max: 100 } } } }, '"tools.pay.amount.max"'],
  [{ tools: { pay: { amount: [amount] } } }, "allOf()"],
  [{ tools: { pay: { url: allowedUrl } } }, "allowedUrl()"],
  [{ tools: { pay: { "a..b": amount } } }, '"a..b"'],
])("wrong options throw: %#", (options, named) => {
  expect(() => toolParams(options as any)).toThrow(named);
});
