import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { type ArgumentTest, toolConfirmation } from "./index.js";

const asks = async (pay: any, args: unknown, name = "pay") =>
  (await decide(toolConfirmation({ tools: { pay } }), { id: "1", name, args })).action === "confirm";

test.for<[ArgumentTest, asking: unknown[], passing: unknown[]]>([
  [
    { over: 100 },
    [100.01, "101", 101n, "1e3", "$5", "100.00000000000000001", [5], true, null, undefined],
    [100, "100.00", -5],
  ],
  [{ atLeast: 100 }, [100], [99.99]],
  [{ under: 0 }, [-1, Number.NaN], [0]],
  [{ over: 1, atMost: 5 }, [5], [1, 6]],
  [{ over: 100, optional: true }, [101, ""], [null, undefined]],
  [{ oneOf: ["prod", true, 5] }, ["prod", " PROD", "true", "5.0", ["dev"], undefined], ["dev", false, 6]],
  [{ notOneOf: ["dev", 1] }, ["prod", "Dev", "1", ["dev"]], ["dev", 1]],
  [{ matches: /^rm/g }, ["rm a", "rm b", ["ls"]], ["ls", 5]],
  [{ unless: z.email() }, ["nobody", undefined], ["ada@example.com"]],
])("%o", async ([value, asking, passing]) => {
  const asked = [];
  for (const each of [...asking, ...passing]) if (await asks({ value }, { value: each })) asked.push(each);
  expect(asked).toEqual(asking);
});

test("all tests of a condition must hold, and one condition of a list", async () => {
  const [large, foreign] = [{ amount: { over: 100 } }, { currency: { notOneOf: ["EUR"] } }];
  const args = { amount: 5, currency: "USD" };
  expect([await asks({ ...large, ...foreign }, args), await asks([large, foreign], args)]).toEqual([
    false,
    true,
  ]);
});

test("any item of a list is enough, and so is a value that is no list", async () => {
  const condition = { "items[].price": { over: 100, optional: true } };
  const lists = [[{ price: 1 }, { price: 2 }], [{ price: 1 }, { price: 200 }], { price: 1 }];
  expect(await Promise.all(lists.map((items) => asks(condition, { items })))).toEqual([false, true, true]);
});

test.for([{ amount: { over: 100 } }, (args: any) => args.amount > 100])(
  "neither rounding nor case gets past %o",
  async (when) => {
    expect(await asks(when, '{"amount":100}')).toBe(false);
    expect(await asks(when, '{"amount":100.000000000000001}')).toBe(true);
    expect(await asks(when, { amount: 500 }, "Pay")).toBe(true);
  },
);

test("an exemption needs the exact name", async () => {
  const guard = toolConfirmation({ tools: { "*": true, search: false } });
  const actionOf = async (name: string) => (await decide(guard, { id: "1", name, args: {} })).action;
  expect([await actionOf("search"), await actionOf("Search")]).toEqual(["allow", "confirm"]);
});

test.for<[unknown]>([
  [{}],
  [[]],
  [{ a: {} }],
  [{ a: { optional: true } }],
  [{ a: { over: 100, under: 0 } }],
  [{ a: { oneOf: [] } }],
  [{ "a..b": { over: 1 } }],
])("%j is refused, as it would not test anything", ([pay]) => {
  expect(() => toolConfirmation({ tools: { pay } as any })).toThrow(/\[baluster\]/);
});
