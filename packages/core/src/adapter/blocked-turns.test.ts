import { expect, test } from "vitest";
import { createRunner } from "../index.js";
import { digits, user } from "../testing/guards.js";
import { encodeRecord, fingerprint, storeKey } from "../toolkit.js";
import { guardRun } from "./index.js";

const start = (runner = createRunner({ guards: [digits({ action: "block" })] })) =>
  guardRun(runner, { conversationId: "c" });
const inContent = (text) => user([{ type: "text", text }]);
const inParts = (text) => ({ id: "m", role: "user", parts: [{ type: "text", text }] });

test.each([user, inContent, inParts])(
  "a blocked turn is left out in any form, and no other: %#",
  async (form) => {
    const run = start();
    await expect(run.storedInput([inParts("1234")])).rejects.toThrow("found 1 N");
    expect(await run.storedInput([form("1234"), form("Hi")])).toEqual([form("Hi")]);
    expect(await run.storedInput([form("Well"), form("Hi")])).toHaveLength(2);
  },
);

test("the empty reply that a chat page keeps goes with its turn", async () => {
  const run = start();
  const empty = { id: "a", role: "assistant", parts: [{ type: "step-start" }] };
  await expect(run.storedInput([inParts("1234")])).rejects.toThrow();
  await expect(run.storedInput([inParts("1234"), empty, inParts("5678")])).rejects.toThrow();
  const history = [inParts("1234"), empty, inParts("5678"), empty, inParts("Hi")];
  expect(await run.storedInput(history)).toEqual([inParts("Hi")]);
});

test("a turn that core 0.1 recorded is still left out", async () => {
  const runner = createRunner({ guards: [] });
  const key = storeKey("blocked-turn", undefined, "c", await fingerprint(["", inContent("1234").content]));
  await runner.store.compareAndSet([{ key, expected: undefined, value: encodeRecord({}) }]);
  expect(await start(runner).storedInput([inContent("1234"), user("Hi")])).toEqual([user("Hi")]);
});
