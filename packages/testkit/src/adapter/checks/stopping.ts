import assert from "node:assert/strict";
import { GuardrailError, outputGuard, toolCallGuard } from "@baluster/core";
import { assertAbsent, assertBlocked } from "../assertions.js";
import { DONE, FORBIDDEN, HELLO, refundCall, supportRunner } from "../policy.js";
import type { Checks } from "../scene.js";

/** Frameworks differ on whether an abort throws, but none may take it for a guard's verdict. */
export async function aborted(run: Promise<unknown>, { signal }: AbortController): Promise<void> {
  const ended = await run.catch((error: unknown) => error);
  assert.ok(
    signal.aborted,
    `the run ended before it was aborted: ${ended instanceof Error ? ended : "no error"}`,
  );
  assert.ok(!GuardrailError.is(ended), `an abort gave ${ended instanceof Error && ended}`);
}

export const stoppingChecks: Checks = {
  async "a block is never retried into a reply"({ scene }) {
    const broken = outputGuard(() => Promise.reject(new Error("the service is down")));
    const cases = [
      { stage: "input", calls: 0, turn: DONE, job: { messages: [{ role: "user", content: FORBIDDEN }] } },
      { stage: "output", calls: 1, turn: { text: `It is ${FORBIDDEN}.` }, job: {} },
      { stage: "output", calls: 1, turn: DONE, job: { runner: supportRunner({ guards: [broken] }) } },
      {
        stage: "toolCall",
        calls: 1,
        turn: { calls: [refundCall(5000)] },
        job: { options: { onBlockedCall: "halt" } },
      },
    ] as const;
    for (const { stage, calls, turn, job } of cases) {
      const { run, server } = await scene([turn, DONE, DONE, DONE]);
      await assertBlocked(run({ ...job, retries: true }), stage, "runner" in job ? "failure" : "violation");
      assert.equal(server.bodies.length, calls, `model calls, with a block at the stage ${stage}`);
    }
  },

  async "an abort reaches a guard that is at work, and its reply is not given"({ scene }) {
    const { run, reachable } = await scene([{ text: "Unchecked." }]);
    const controller = new AbortController();
    let heard = false;
    const slow = outputGuard((_, { signal }) => {
      signal?.addEventListener("abort", () => {
        heard = true;
      });
      controller.abort();
      return new Promise<undefined>((resolve) => setTimeout(resolve, 200));
    });
    await aborted(
      run({ runner: supportRunner({ guards: [slow] }), messages: HELLO, signal: controller.signal }),
      controller,
    );
    assert.ok(heard, "the guard's signal did not abort");
    assertAbsent(reachable(), /Unchecked/);
  },

  async "a call does not run if the run is aborted while it is checked"({ scene }) {
    const { run, ran, server } = await scene([{ calls: [refundCall(40)] }, DONE]);
    const controller = new AbortController();
    const runner = supportRunner({ guards: [toolCallGuard(async () => controller.abort())] });
    await aborted(run({ runner, signal: controller.signal }), controller);
    assert.deepEqual([ran, server.bodies.length], [[], 1]);
  },
};
