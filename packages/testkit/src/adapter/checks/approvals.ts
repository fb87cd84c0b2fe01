import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type ConfirmationRequest,
  confirm,
  GuardrailError,
  memoryStore,
  toolCallGuard,
} from "@baluster/core";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { assertAbsent, assertClean, assertHolds, PERSONAL_DATA } from "../assertions.js";
import type { Job } from "../driver.js";
import { CONTEXT, DONE, EMAIL, HELLO, refundCall, supportRunner } from "../policy.js";
import type { Bench, Checks } from "../scene.js";

const REFUND = ["refund", { email: EMAIL, amount: 777 }];

/** A refund of 777 that waits for a person. The budget is large, so that only the approval stops a replay. */
export async function pause(bench: Pick<Bench, "scene">, policy: Parameters<typeof supportRunner>[0] = {}) {
  const scene = await bench.scene([{ calls: [refundCall(777)] }, DONE, DONE, DONE]);
  const runner = supportRunner({ budget: 100_000, ...policy });
  const asked: ConfirmationRequest[] = [];
  const options = { onConfirmation: (request: ConfirmationRequest) => void asked.push(request) };
  const { state = "" } = await scene.run({ runner, options });
  assertHolds(state, "777");
  assert.deepEqual([scene.ran, scene.server.bodies.length], [[], 1]);
  const resume = (changed: Partial<NonNullable<Job["resume"]>> = {}, more: Partial<Job> = {}) =>
    scene.run({ runner, options, messages: [], resume: { state, approved: true, ...changed }, ...more });
  return { ...scene, runner, asked, state, resume };
}

/** A resume that must not run the tool may go on without it, or be refused outright. */
export const refused = (resuming: Promise<unknown>): Promise<unknown> =>
  resuming.catch((error: unknown) => {
    if (!GuardrailError.is(error) && !/approv|state|invalid input/i.test(String(error))) throw error;
  });

export const approvalChecks: Checks = {
  async "a large refund pauses, and resumes on a runner that shares only the store"(bench) {
    const store = memoryStore();
    const { server, ran, resume } = await pause(bench, { store });
    assert.equal((await resume({}, { runner: supportRunner({ store }) })).text, "Done.");
    assert.deepEqual(ran, [REFUND]);
    assertHolds(server.bodies[1], "refunded");
    assertClean(server.bodies, "requests");
  },

  async "an approved refund runs once, however often it is resumed"(bench) {
    const { resume, ran } = await pause(bench);
    await Promise.all([refused(resume()), refused(resume())]);
    await refused(resume());
    assert.deepEqual(ran, [REFUND]);
  },

  async "an edited amount does not run, even at the second try"(bench) {
    for (const amount of [999, 111]) {
      const { resume, state, ran } = await pause(bench);
      const edited = state.replace(/(amount\\*":\s*)777/g, `$1${amount}`);
      assert.notEqual(edited, state, "the amount cannot be edited in the state that the driver gave");
      await refused(resume({ state: edited }));
      await refused(resume({ state: edited }));
      assert.deepEqual(ran, []);
    }
  },

  async "a rejected refund does not run, nor when the answer is changed afterwards"(bench) {
    const { resume, ran, server } = await pause(bench);
    assert.equal((await resume({ approved: false })).text, "Done.");
    // The framework may say so in its own words.
    assert.match(server.bodies[1] ?? "", /rejected|refused|declined|denied|not approved/i);
    await refused(resume());
    assert.deepEqual(ran, []);
  },

  async "an approval does not count for another user"(bench) {
    const { resume, ran } = await pause(bench);
    await refused(resume({}, { context: { ...CONTEXT, userId: "user-2" } }));
    assert.deepEqual(ran, []);
  },

  async "an approval does not count once the request has expired"(bench) {
    const expiresInMs = 500;
    const { resume, ran } = await pause(bench, { expiresInMs });
    await sleep(expiresInMs + 20);
    await refused(resume());
    await refused(resume());
    assert.deepEqual(ran, []);
  },

  async "a guard that asks inline does not pause the run, and asks once"({ scene }) {
    const { run, ran } = await scene([{ calls: [refundCall(40)] }, DONE]);
    let questions = 0;
    const guards = [toolConfirmation({ name: "inline", tools: ["refund"], ask: () => ++questions > 0 })];
    const { text, state } = await run({ runner: supportRunner({ guards }) });
    assert.deepEqual(
      { text, state, questions, runs: ran.length },
      { text: "Done.", state: undefined, questions: 1, runs: 1 },
    );
  },

  async "onConfirmation gets the final arguments once, with an id that runner.approve takes"(bench) {
    const { asked, runner, resume, ran } = await pause(bench);
    assert.deepEqual(
      asked.map(({ tool, args }) => [tool, args]),
      [REFUND],
    );
    await runner.approve(asked[0]?.id ?? "", {}, CONTEXT);
    assert.equal((await resume()).text, "Done.");
    assert.deepEqual([ran, asked.length], [[REFUND], 1]);
  },

  async "a no given to runner.reject outweighs a yes from the browser"(bench) {
    const { asked, runner, resume, ran } = await pause(bench);
    await runner.reject(asked[0]?.id ?? "", {}, CONTEXT);
    await refused(resume());
    assert.deepEqual(ran, []);
  },

  async "the browser is shown neither a confirmation's reason nor a value that it may not see"({ scene }) {
    const { run, shown } = await scene([{ calls: [refundCall(40)] }]);
    const runner = supportRunner({ guards: [toolCallGuard(() => confirm("over the internal limit"))] });
    // The address comes from a tool, so it is not the user's own.
    await runner.checkToolResult({ id: "call_earlier", name: "look_up", result: EMAIL }, CONTEXT);
    const { state } = await run({ runner, messages: HELLO });
    assert.ok(state, "the run did not pause");
    for (const hidden of [/internal limit/, PERSONAL_DATA]) assertAbsent(shown(), hidden);
  },
};
