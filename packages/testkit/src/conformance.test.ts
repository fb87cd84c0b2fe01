import {
  allow,
  block,
  type Guard,
  inputGuard,
  outputGuard,
  textGuard,
  toolCallGuard,
  transform,
} from "@baluster/core";
import { patternFinder } from "@baluster/core/toolkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { conformance, type Example, type Subject } from "./index.js";

async function failures(subject: Subject) {
  const tests: [string, () => Promise<void>][] = [];
  conformance((name, run) => tests.push([name, run]), subject);
  const failed: string[] = [];
  for (const [name, run] of tests) await run().catch(() => failed.push(name.replace(/^\S+ /, "")));
  return failed;
}

const find = patternFinder(/ORD-\d{6}/, "ORDER");
const stream = { settled: (text: string) => Math.max(0, text.length - 9) };
const orders = (options = {}) => textGuard({ name: "orders", find, stream, ...options });
const clean: Example = { value: "Where is my parcel?", action: "allow" };
const redacted: Example[] = [clean, { value: "It is ORD-123456, thanks", action: "transform" }];
const blocked: Example[] = [clean, { value: "It is ORD-123456, thanks", action: "block" }];
const refund = (amount: number) => ({ id: "1", name: "refund", args: { amount } });
const refunds: Example[] = [
  { value: refund(5), action: "allow" },
  { value: refund(900), action: "block" },
];
const capped = ({ args }: any) => (args.amount > 100 ? "too much" : undefined);

describe("sound guards", () => {
  conformance(test, { guard: orders, examples: redacted });
  conformance(test, { guard: () => orders({ name: "blocker", action: "block" }), examples: blocked });
  conformance(test, { guard: () => toolCallGuard(capped), examples: refunds });

  class Cap implements Guard {
    readonly contractVersion = 1;
    readonly name = "class";
    #most = 100;
    toolCall({ args }: any) {
      return args.amount > this.#most ? "too much" : undefined;
    }
  }
  conformance(test, { guard: () => new Cap(), examples: refunds });
});

const faults: [string, string, Subject][] = [
  [
    "misses an example",
    "gives each example's verdict",
    { guard: () => orders({ find: () => [] }), examples: redacted },
  ],
  [
    "fails open unasked",
    "is closed by default",
    { guard: () => orders({ failOpen: true }), examples: redacted },
  ],
  [
    "allows when the store is down",
    "is closed by default",
    {
      guard: () =>
        toolCallGuard((call, { store }) =>
          store.get(["k"]).then(
            () => capped(call),
            () => allow(),
          ),
        ),
      examples: refunds,
    },
  ],
  [
    "swallows its dependency's error",
    "is closed by default",
    { guard: () => toolCallGuard(capped), broken: () => toolCallGuard(() => allow()), examples: refunds },
  ],
  [
    "settles too early",
    "streams as it checks the whole",
    { guard: () => orders({ stream: { settled: (text: string) => text.length } }), examples: redacted },
  ],
  [
    "releases the start of a match before it blocks",
    "streams as it checks the whole",
    {
      guard: () =>
        orders({ action: "block", stream: { settled: (text: string) => text.length, lookbehind: 64 } }),
      examples: blocked,
    },
  ],
  [
    "judges before the rewrites",
    "judges the arguments that run",
    { guard: () => toolCallGuard(capped, { phase: "rewrite" }), examples: refunds },
  ],
  [
    "quotes a match in its reason",
    "keeps values out of the evidence",
    {
      guard: () =>
        outputGuard((text) => {
          const findings = find(text);
          return (
            findings[0] && block(`found ${text.slice(findings[0].start, findings[0].end)}`, { findings })
          );
        }),
      examples: blocked,
    },
  ],
  [
    "puts the text in its meta",
    "keeps values out of the evidence",
    {
      guard: () => outputGuard((text) => (find(text)[0] ? block("no") : allow({ meta: { text } }))),
      examples: blocked,
    },
  ],
  [
    "edits its messages in place",
    "mutates nothing",
    {
      guard: () =>
        inputGuard((messages: any) => {
          const before = messages[0].content;
          messages[0].content = before.replace(/\d{6}/, "");
          return before === messages[0].content ? allow() : transform(messages);
        }),
      examples: redacted,
    },
  ],
  [
    "finds its own replacement",
    "changes nothing the second time",
    { guard: () => orders({ replace: () => "(ORD-000000)" }), examples: redacted },
  ],
  [
    "spends in shadow mode",
    "spends nothing in shadow mode",
    {
      guard: () =>
        toolCallGuard(async (call, { store }) =>
          (await store.compareAndSet([{ key: "once", expected: undefined, value: "" }]))
            ? capped(call)
            : "used",
        ),
      examples: refunds,
    },
  ],
];

test.each(faults)("a guard that %s fails %j", async (_, check, subject) => {
  expect(await failures(subject)).toContain(check);
});

test("examples that could not fail are refused", () => {
  expect(() => conformance(test, { guard: orders, examples: [clean] })).toThrow(/one that is not/);
});

describe("the check of growth", () => {
  /** Runs only that check, on a clock that moves by the guard's stated cost and by nothing else. */
  async function growthOf(costMs: (text: string) => number, timed?: boolean) {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    const guard = () =>
      outputGuard(({ text }: any) => {
        now += costMs(text);
        return find(text)[0] && "an order";
      });
    const examples = blocked.map((example) => ({ ...example, value: { text: example.value } }));
    const tests = new Map<string, () => Promise<void>>();
    conformance((name, run) => tests.set(name, run), { guard, examples, timed, repetitive: ["ORD"] });
    return (
      tests
        .get("outputGuard takes linear time")?.()
        .then(() => "linear", String) ?? "not run"
    );
  }

  test("is left out unless it is asked for", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("BALUSTER_TIMED", "");
    expect(await growthOf(({ length }) => length ** 2)).toBe("not run");
    vi.stubEnv("BALUSTER_TIMED", "1");
    expect(await growthOf(({ length }) => length ** 2)).toMatch(/took over 64 times as long/);
  });

  test("passes a linear guard, however slow", async () => {
    expect(await growthOf(({ length }) => length, true)).toBe("linear");
  });

  test("fails a quadratic guard that needs less than a millisecond", async () => {
    expect(await growthOf(({ length }) => length ** 2 / 1e12, true)).toMatch(/16000 characters of "ORD"/);
  });

  test("fails a guard whose quadratic work shows only on a long text", async () => {
    expect(await growthOf(({ length }) => length + length ** 2 / 20_000, true)).toMatch(/128000 characters/);
  });
});
