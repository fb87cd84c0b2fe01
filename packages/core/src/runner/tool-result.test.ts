import { expect, test } from "vitest";
import { createRunner, failure, inputGuard, toolResultGuard, transform } from "../index.js";

function witness() {
  const seen: unknown[] = [];
  return { seen, guard: toolResultGuard((result) => void seen.push(result)) };
}
const redactor = toolResultGuard(({ id, name }) => transform({ id, name, result: "redacted" }));
const asFirst = (guard: any) => ({ ...guard, first: true });
const thrown = new RangeError("no such page");
const fail = () => Promise.reject(thrown);

test("wrapTool gives guards the arguments as the tool got them", async () => {
  const { seen, guard } = witness();
  const tool = createRunner({ guards: [guard] }).wrapTool("find", (args: any) => delete args.query);
  await tool({ query: "ada" }, { toolCallId: "1" });
  expect(seen).toEqual([{ id: "1", name: "find", args: { query: "ada" }, result: true, isError: false }]);
});

test("wrapTool shows the guards that go first an error's message, and throws the tool's own error", async () => {
  const { seen, guard } = witness();
  const trace: any[] = [];
  const guards = [toolResultGuard(() => "refused"), toolResultGuard((given: any) => given.result.a.b), guard];
  const runner = createRunner({ guards: guards.map(asFirst), onTrace: (entry) => trace.push(entry) });
  await expect(runner.wrapTool("find", fail)(undefined)).rejects.toBe(thrown);
  expect(seen).toEqual([{ id: "", name: "find", args: {}, result: "no such page", isError: true }]);
  expect(trace.map(({ action, shadow }) => [action, shadow])).toEqual([
    ["block", true],
    ["error", true],
    ["allow", undefined],
  ]);
});

const failing = toolResultGuard(() => Promise.reject(failure("no store")));

test("no other guard sees an error, which is not redacted, or can replace it", async () => {
  const { seen, guard } = witness();
  const runner = createRunner({ guards: [redactor, guard, failing] });
  await expect(runner.wrapTool("find", fail)({})).rejects.toBe(thrown);
  expect(seen).toEqual([]);
});

test("wrapTool withholds an error that a guard could not note", async () => {
  const runner = createRunner({ guards: [asFirst(failing)] });
  await expect(runner.wrapTool("find", fail)({})).rejects.toMatchObject({ code: "failure" });
});

test("a rewrite of a result keeps what it says of its call", async () => {
  const { seen, guard } = witness();
  const origin = { id: "1", name: "find", args: { query: "ada" }, isError: true, providerExecuted: true };
  await createRunner({ guards: [redactor, guard] }).checkToolResult({ ...origin, result: "text" });
  expect(seen).toEqual([{ ...origin, result: "redacted" }]);
});

test("a guard that goes first sees input and results before any rewrite", async () => {
  const seen: unknown[] = [];
  const note = (value: unknown) => void seen.push(value);
  const first = { contractVersion: 1, name: "first", first: true, input: note, toolResult: note } as const;
  const blanker = inputGuard(() => transform([{ role: "user", content: "" }]));
  const runner = createRunner({ guards: [redactor, blanker, first] });
  await runner.checkInput("typed");
  await runner.checkToolResult({ id: "1", name: "find", result: "found" });
  expect(seen).toMatchObject([[{ content: "typed" }], { result: "found" }]);
});
