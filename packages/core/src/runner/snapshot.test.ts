import { expect, test } from "vitest";
import { createRunner, type GuardList, textGuard, toolCallGuard, transform } from "../index.js";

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

test("a decimal keeps its class and its JSON form", async () => {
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
  expect(runs.sealed).toBeInstanceOf(Sealed);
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

class Invoice extends Payment {
  #fee = 2;
  get fee() {
    return this.#fee;
  }
  set fee(fee) {
    this.#fee = fee;
  }
  async total() {
    return this.amount + this.#fee;
  }
}

class Reminder extends Invoice {
  override total() {
    return super.total();
  }
}

const fees = new WeakMap<object, number>();

/** As a compiler writes `#fee` for an older runtime. */
class CompiledInvoice extends Payment {
  constructor() {
    super();
    fees.set(this, 2);
  }
  total() {
    return this.amount + Number(fees.get(this));
  }
}

class SerialisedInvoice extends Invoice {
  toJSON() {
    return { fee: this.fee };
  }
}

test.each([Invoice, Reminder, CompiledInvoice, SerialisedInvoice])(
  "the methods of %o reach its private state",
  async (Class) => {
    const { runs, seen } = await checked({ invoice: new Class() });
    expect(runs.invoice).toBeInstanceOf(Class);
    expect([await seen.invoice.total(), await runs.invoice.total()]).toEqual([7, 7]);
  },
);

test.each(["amount", "fee"] as const)(
  "a change to %s does not reach a method with private state",
  async (field) => {
    const mine = new Invoice();
    const { runs } = await checked(mine);
    mine[field] = 500;
    expect([runs.amount, runs.fee, runs.doubled()]).toEqual([5, 2, 10]);
    await expect(runs.total()).rejects.toThrow(TypeError);
  },
);

test("a method with private state does not undo a guard's rewrite", async () => {
  const cap = toolCallGuard<Invoice>(
    (call) => {
      call.args.amount = 1;
      return transform(call);
    },
    { phase: "rewrite" },
  );
  const capped = await checked(new Invoice(), cap);
  await expect(capped.runs.total()).rejects.toThrow(TypeError);

  const redact = textGuard({
    name: "names",
    stages: ["toolCall"],
    find: (text) => (text === "Ada" ? [{ type: "PERSON", start: 0, end: 3 }] : []),
  });
  const redacted = await checked(new Invoice(), redact);
  expect(redacted.runs.payee.name).not.toBe("Ada");
  await expect(redacted.runs.total()).rejects.toThrow(TypeError);
});

test("a value that is compared by its private fields, or is built in, reaches the tool as it is", async () => {
  class Money {
    #cents = 500;
    equals(other: Money) {
      return this.#cents === other.#cents;
    }
    toJSON() {
      return { cents: this.#cents };
    }
  }
  const query = new URLSearchParams("a=1");
  const { runs } = await checked({ price: new Money(), query });
  expect(new Money().equals(runs.price)).toBe(true);
  expect(runs.query).toBe(query);
});

test("an instance whose JSON has other fields keeps its class, and guards read both", async () => {
  class Price {
    cents = 500n;
    toJSON() {
      return { amount: Number(this.cents) / 100 };
    }
  }
  const mine = new Price();
  const { runs, seen } = await checked(mine);
  mine.cents = 1n;
  expect(runs).toBeInstanceOf(Price);
  expect([seen.cents, seen.amount, runs.cents, JSON.stringify(runs)]).toEqual([
    500n,
    5,
    500n,
    '{"amount":5}',
  ]);
});
