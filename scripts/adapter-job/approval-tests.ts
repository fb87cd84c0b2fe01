import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { GuardrailError, memoryStore, type Store } from "../../packages/core/src/index.ts";
import { toolConfirmation } from "../../packages/tool-confirmation/src/index.ts";
import type { Driver, Job } from "./driver.ts";
import { fileStore } from "./file-store.ts";
import { runInOtherProcess } from "./other-process.ts";
import { CONTEXT, EMAIL, supportRunner } from "./policy.ts";
import { expectNoPersonalData, refundCall, scratchFolder, setStage } from "./stage.ts";

const DONE = { text: "Done." };

export function approvalTests(
  drive: Driver,
  stream: boolean,
  driver: { module: string; name: string },
): void {
  /** A refund of 777 that waits for a person. The budget is large, so that only the approval stops a replay. */
  async function pause(store: Store = memoryStore()) {
    const stage = await setStage(drive, stream, [{ calls: [refundCall(777)] }, DONE, DONE, DONE]);
    const runner = supportRunner({ store, budget: 100_000 });
    const { state = "" } = await stage.run({ runner });
    expect(state).toContain("777");
    expect(stage.ran).toEqual([]);
    expect(stage.server.bodies).toHaveLength(1);
    const resume = (changed: Partial<NonNullable<Job["resume"]>> = {}, more: Partial<Job> = {}) =>
      stage.run({ runner, messages: [], resume: { state, approved: true, ...changed }, ...more });
    return { ...stage, state, resume };
  }

  /** A resume that must not run the tool may go on without it, or be refused outright. */
  const refused = (resuming: Promise<unknown>) =>
    resuming.catch((error: unknown) => {
      if (!GuardrailError.is(error) && !/approv|state/i.test(String(error))) throw error;
    });

  test("a large refund pauses, and resumes in another process", async () => {
    const scratch = scratchFolder();
    const storeFile = join(scratch, "store.json");
    const { state, server, ran, resume } = await pause(fileStore(storeFile));
    const task = JSON.stringify({ ...driver, storeFile, url: server.url, state, stream });
    const printed = await runInOtherProcess(scratch, fileURLToPath(new URL("resume.ts", import.meta.url)), [
      task,
    ]);
    expect(JSON.parse(printed)).toEqual({ text: "Done.", ran: [["refund", { email: EMAIL, amount: 777 }]] });
    expect(server.bodies[1]).toContain("refunded");
    await refused(resume());
    expect(ran).toEqual([]);
    expectNoPersonalData(server.bodies);
  });

  test("an approved refund runs once, however often it is resumed", async () => {
    const { resume, ran } = await pause();
    await Promise.all([refused(resume()), refused(resume())]);
    await refused(resume());
    expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
  });

  test.for(["999", "111"])("an amount edited to %s does not run, even at the second try", async (amount) => {
    const { resume, state, ran } = await pause();
    const edited = state.replace(/(amount\\*":\s*)777/g, `$1${amount}`);
    expect(edited).not.toBe(state);
    await refused(resume({ state: edited }));
    await refused(resume({ state: edited }));
    expect(ran).toEqual([]);
  });

  test("a rejected refund does not run, nor when the answer is changed afterwards", async () => {
    const { resume, ran } = await pause();
    expect((await resume({ approved: false })).text).toBe("Done.");
    await refused(resume());
    expect(ran).toEqual([]);
  });

  test("an approval does not count for another user", async () => {
    const { resume, ran } = await pause();
    await refused(resume({}, { context: { ...CONTEXT, userId: "user-2" } }));
    expect(ran).toEqual([]);
  });

  test("an approval does not count once the request has expired", async () => {
    const { resume, ran } = await pause();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61 * 60 * 1000 });
    onTestFinished(() => void vi.useRealTimers());
    await refused(resume());
    await refused(resume());
    expect(ran).toEqual([]);
  });

  test("a guard that asks inline does not pause the run, and asks once", async () => {
    const { run, ran } = await setStage(drive, stream, [{ calls: [refundCall(40)] }, DONE]);
    const ask = vi.fn(() => true);
    const runner = supportRunner({ guards: [toolConfirmation({ name: "inline", tools: ["refund"], ask })] });
    const { text, state } = await run({ runner });
    expect({ text, state }).toEqual({ text: "Done.", state: undefined });
    expect(ask).toHaveBeenCalledOnce();
    expect(ran).toHaveLength(1);
  });
}
