import { expect, test, vi } from "vitest";
import { allow, block, confirm, createRunner, memoryStore, transform } from "../index.js";
import { guardRun } from "./index.js";

const guard = (name, body) => ({ contractVersion: 1, name, ...body });
const asking = (options = {}) =>
  guard("asks", { toolCall: () => confirm("over the budget of 500", options) });
const swap = (value, from, to) => JSON.parse(JSON.stringify(value).replace(from, to));
const revealing = (inOutput = false) =>
  guard("vault", {
    input: () => allow(),
    reveal: {
      toolCall: (call) => transform(swap(call, "[IBAN_1]", "DE89")),
      ...(inOutput && { output: (value) => transform(swap(value, "[IBAN_1]", "DE89")) }),
    },
  });
const CALL = { id: "c", name: "pay", args: { to: "[IBAN_1]", amount: 900 } };

test("a preview asks inline and spends nothing, and any run's check then needs no second answer", async () => {
  const [store, ask] = [memoryStore(), vi.fn(() => true)];
  const once = guard("once", {
    toolCall: () => allow({ writes: [{ key: "used", expected: undefined, value: "1" }] }),
  });
  const run = () => guardRun(createRunner({ guards: [asking({ ask }), once], store }));
  expect((await run().preview(CALL)).action).toBe("run");
  expect(await store.get(["used"])).toEqual([undefined]);
  expect((await run().call(CALL)).action).toBe("run");
  expect([await store.get(["used"]), ask.mock.calls.length]).toEqual([["1"], 1]);
});

test("a call without an id is asked about once", async () => {
  const ask = vi.fn(() => false);
  const run = guardRun(createRunner({ guards: [asking({ ask })] }));
  await run.preview({ ...CALL, id: "" });
  expect([(await run.call({ ...CALL, id: "" })).action, ask.mock.calls.length]).toEqual(["refuse", 1]);
});

test("onConfirmation hears once of a request, with the final arguments and an id to approve", async () => {
  const heard = [];
  const runner = createRunner({ guards: [revealing(), asking()] });
  const run = guardRun(runner, {}, { onConfirmation: (request) => heard.push(request) });
  await run.preview(CALL, { fromModel: true });
  await run.call(CALL, { fromModel: true });
  expect(heard.map(({ args }) => args)).toEqual([{ to: "DE89", amount: 900 }]);
  await runner.approve(heard[0].id);
  expect(await run.call(CALL)).toEqual({ action: "run", args: heard[0].args });
});

test("a throw in onConfirmation blocks the call, and the next check tells of it again", async () => {
  const onConfirmation = vi.fn().mockRejectedValueOnce(new RangeError("DE89"));
  const run = guardRun(createRunner({ guards: [asking()] }), {}, { onConfirmation });
  expect((await run.call(CALL)).message).toBe(
    "The tool did not run. Reason: onConfirmation threw RangeError",
  );
  expect([(await run.call(CALL)).action, onConfirmation.mock.calls.length]).toEqual(["ask", 2]);
});

test.each([
  [false, "[IBAN_1]"],
  [true, "DE89"],
])("a client sees the rewritten arguments and no reason; revealed in output: %s", async (inOutput, to) => {
  const clamp = guard("clamp", { phase: "rewrite", toolCall: (call) => transform(swap(call, "900", "600")) });
  const verdict = await guardRun(createRunner({ guards: [revealing(inOutput), clamp, asking()] })).call(CALL);
  expect(await verdict.forClient()).toEqual({
    args: { to, amount: 600 },
    message: "This action needs confirmation.",
  });
});

test("only a call that a person refused is not to be tried again", async () => {
  const told = async (one, options) =>
    (await guardRun(createRunner({ guards: [one] })).call(CALL, options)).message;
  expect(await told(guard("rule", { toolCall: () => block("at most 500") }))).toBe(
    "The tool did not run. If the call can be corrected, correct it and try again. Reason: at most 500",
  );
  const refused = /^The tool did not run\. Do not retry this call\. Reason: a person rejected/;
  expect(await told(asking({ ask: () => false }))).toMatch(refused);
  expect(await told(asking(), { answer: { approved: false } })).toMatch(refused);
});

test("a guard's name does not make it a reveal", async () => {
  const run = guardRun(
    createRunner({ guards: [guard("mine:reveal", { output: () => transform("hidden") })] }),
  );
  expect(await run.display("raw")).toBe("hidden");
});
