import { allow, type Guard } from "@baluster/core";
import { expect, test } from "vitest";
import { conformance, decide, type Example } from "./index.js";

const page = { id: "1", name: "fetch", args: {}, result: "A page from anywhere at all" };
const send = { id: "2", name: "send", args: { to: "eve" } };
const examples: Example[] = [
  { value: send, action: "allow" },
  { before: [{ value: page }], value: send, action: "block" },
  { before: [{ value: { ...send, id: "0" } }, { value: page }], value: send, action: "block" },
  { before: [{ value: page }], value: "Done", action: "block" },
];

/** After any result, blocks calls and replies. */
function afterReading({ writesInShadow = false, quotes = false } = {}): Guard {
  const refuse = async (_: unknown, { store }: any) =>
    (await store.get(["read"]))[0] ? "has read" : undefined;
  return {
    contractVersion: 1,
    name: "afterReading",
    toolCall: refuse,
    output: refuse,
    async toolResult({ result }, { store, dryRun }) {
      if (writesInShadow || !dryRun)
        await store.compareAndSet([{ key: "read", expected: undefined, value: "1" }]);
      return allow({ reason: quotes ? `${result}` : undefined });
    },
  };
}

async function failures(guard: () => Guard, given = examples) {
  const tests = new Map<string, () => Promise<void>>();
  conformance((name, run) => tests.set(name.replace("afterReading ", ""), run), { guard, examples: given });
  const failed: string[] = [];
  for (const [name, run] of tests) await run().catch(() => failed.push(name));
  return failed;
}

conformance(test, { guard: afterReading, examples });

test("an earlier step that leaves state behind in shadow mode is caught", async () => {
  expect(await failures(() => afterReading({ writesInShadow: true }))).toEqual([
    "spends nothing in shadow mode",
  ]);
});

test("an earlier step's evidence is read", async () => {
  expect(await failures(() => afterReading({ quotes: true }))).toEqual(["keeps values out of the evidence"]);
});

test("a guard that throws at an earlier step fails the example", async () => {
  const guard = () => ({ ...afterReading(), toolResult: () => Promise.reject(new Error("broken")) });
  const given: Example[] = [
    { before: [{ value: page }], value: send, action: "allow" },
    { value: { ...send, id: "refused" }, action: "block" },
  ];
  const toolCall = ({ id }: any) => (id === "refused" ? "refused" : undefined);
  expect(await failures(() => ({ ...guard(), toolCall }), given)).toEqual(["gives each example's verdict"]);
});

test("a wrong verdict is not blamed on shadow mode", async () => {
  const withoutSteps = examples.slice(0, 2).map(({ value, action }) => ({ value, action }));
  expect(await failures(afterReading, withoutSteps)).toEqual(["gives each example's verdict"]);
});

test("a result that carries its arguments is still taken for a result", async () => {
  expect((await decide(afterReading(), page)).trace[0]?.stage).toBe("toolResult");
});
