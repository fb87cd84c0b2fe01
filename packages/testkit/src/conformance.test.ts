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
import { describe, expect, test } from "vitest";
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
    "backtracks",
    "takes linear time",
    { guard: () => orders({ find: patternFinder(/ORD-\d{6}|a+@x/, "ORDER") }), examples: redacted },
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
