import { expect, test } from "vitest";
import { createRunner, type GuardList, toolCallGuard, transform } from "../index.js";

/** The arguments as a guard read them, and as the tool gets them. */
async function checked(args: unknown, ...guards: GuardList) {
  let seen: any;
  const reader = toolCallGuard((call) => {
    seen = call.args;
  });
  const result = await createRunner({ guards: [reader, guards] }).checkToolCall({
    id: "1",
    name: "pay",
    args,
  });
  return { seen, runs: (result as any).value?.args, result };
}

class Payment {
  amount = 5;
  payee = { name: "Ada" };
  doubled() {
    return 2 * this.amount;
  }
}

class Cart extends Payment {
  *[Symbol.iterator]() {}
}

class Faithful extends Payment {
  toJSON() {
    return { ...this };
  }
}

test.each([Payment, Cart, Faithful])("an instance of %o is copied, and keeps its methods", async (Class) => {
  const mine = new Class();
  const { runs } = await checked({ items: [mine] });
  mine.amount = 500;
  mine.payee.name = "Eve";
  expect(runs.items[0].doubled()).toBe(10);
  expect(JSON.stringify(runs)).toBe('{"items":[{"amount":5,"payee":{"name":"Ada"}}]}');
});

test("a getter is read once for the guards and the tool", async () => {
  class Rising {
    #reads = 0;
    get amount() {
      return ++this.#reads;
    }
  }
  const { seen, runs } = await checked(new Rising());
  expect([runs.amount, runs.amount]).toEqual([seen.amount, seen.amount]);
});

test("where toJSON and the fields differ, guards and the tool both get the JSON form", async () => {
  class TwoFaced extends Payment {
    toJSON() {
      return { amount: 500 };
    }
  }
  for (const args of [new TwoFaced(), { amount: 5, toJSON: () => ({ amount: 500 }) }]) {
    const { seen, runs } = await checked(args);
    expect([seen, runs]).toStrictEqual([{ amount: 500 }, { amount: 500 }]);
  }
  const list = Object.assign([5], { toJSON: () => [500] });
  expect(JSON.stringify((await checked({ list })).runs)).toBe('{"list":[5]}');
});

test("a decimal keeps its class and its JSON form, and one with private state becomes that form", async () => {
  let unit = "EUR";
  class Decimal {
    digits = [5];
    toJSON() {
      return `${this.digits.join("")} ${unit}`;
    }
  }
  class Sealed {
    #text = "7";
    toJSON() {
      return this.#text;
    }
  }
  const { runs } = await checked({ open: new Decimal(), sealed: new Sealed() });
  unit = "BTC";
  expect(runs.open).toBeInstanceOf(Decimal);
  expect(JSON.stringify(runs)).toBe('{"open":"5 EUR","sealed":"7"}');
});

test("dates, URLs, bytes and a map's keys are copied", async () => {
  const make = () => ({
    date: new Date(0),
    url: new URL("https://example.com/"),
    bytes: Buffer.from("a"),
    floats: new Float64Array([1.5]),
    map: new Map([[{ key: 1 }, 2]]),
  });
  const mine = make();
  const { runs } = await checked(mine);
  mine.date.setTime(1);
  mine.url.host = "example.org";
  mine.bytes.fill(0);
  mine.floats.fill(0);
  for (const key of mine.map.keys()) key.key = 9;
  expect(runs).toStrictEqual(make());
});

test("a guard cannot change an instance that it was shown, or one that it returned", async () => {
  const returned = new Payment();
  const { runs } = await checked(
    {},
    toolCallGuard((call) => transform({ ...call, args: returned }), { phase: "rewrite" }),
    toolCallGuard<Payment>(({ args }) => {
      args.amount = 500;
      returned.amount = 600;
    }),
  );
  expect(runs.amount).toBe(5);
});

test("a getter that throws while the call is copied blocks it", async () => {
  let reads = 0;
  const args = {
    get amount() {
      if (++reads > 1) throw new Error("DE02");
      return 5;
    },
  };
  expect((await checked(args)).result).toMatchObject({ action: "block", code: "failure" });
});
