import assert from "node:assert/strict";
import { toolResultGuard } from "@baluster/core";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { USAGE } from "../../server/turn.js";
import { assertAbsent, assertBlocked, assertClean, assertHolds, PERSONAL_DATA } from "../assertions.js";
import { CARD, DONE, EMAIL, lookUpCall, refundCall, supportRunner, TOKEN } from "../policy.js";
import { reach } from "../reach.js";
import type { Checks } from "../scene.js";

const NOT_RUN = "did not run";
const DO_NOT_RETRY = /do not retry/i;

export const toolChecks: Checks = {
  async "tools get the real address, and the provider, the history and the browser its token"({ scene }) {
    const { run, server, ran, shown } = await scene([
      { calls: [lookUpCall] },
      { calls: [refundCall(40)] },
      DONE,
    ]);
    const { text, history, totalTokens } = await run();
    assert.deepEqual(ran, [
      ["look_up", { email: EMAIL }],
      ["refund", { email: EMAIL, amount: 40 }],
    ]);
    assert.deepEqual({ text, totalTokens }, { text: "Done.", totalTokens: 3 * USAGE.total });
    assertClean(server.bodies, "requests");
    for (const kept of ["gold", "call_look_up", "call_refund"]) assertHolds(server.bodies[2], kept);
    assertHolds(JSON.stringify(history), TOKEN);
    // The caller may keep what the user typed.
    const rest = [...shown(), ...reach(history, "history")].map(({ path, text }) => ({
      path,
      text: text.replaceAll(`I am ${EMAIL}`, ""),
    }));
    assertAbsent(rest, PERSONAL_DATA);
  },

  async "personal data in the arguments that the model wrote does not go back to the provider"({ scene }) {
    const call = { ...lookUpCall, args: { email: "jane.roe@example.org" } };
    const { run, server, ran } = await scene([{ calls: [call] }, DONE]);
    await run();
    assert.deepEqual(ran, [["look_up", call.args]]);
    assertClean(server.bodies, "requests");
  },

  async "a tool's thrown error is cleaned, and the run goes on"({ scene }) {
    const { run, server, tools, shown } = await scene([{ calls: [lookUpCall] }, DONE]);
    const look_up = () => Promise.reject(new Error(`No account for ${EMAIL} with card ${CARD}`));
    const { text, history } = await run({ tools: { ...tools, look_up } });
    assert.equal(text, "Done.");
    assertClean(server.bodies, "requests");
    assertAbsent([...shown(), ...reach(history, "history")], new RegExp(CARD));
  },

  async "a blocked result is withheld from the model, which is told so"({ scene }) {
    const { run, server } = await scene([{ calls: [lookUpCall] }, DONE]);
    await run({ runner: supportRunner({ guards: [toolResultGuard(() => "not for the model")] }) });
    assertHolds(server.bodies[1], "withheld");
    assertAbsent(reach(server.bodies, "requests"), /gold/);
  },

  async "a call that breaks a rule does not run, and the model may correct it"({ scene }) {
    const { run, server, ran } = await scene([
      { calls: [refundCall(5000)] },
      { calls: [refundCall(40, "call_again")] },
      DONE,
    ]);
    assert.equal((await run()).text, "Done.");
    assert.deepEqual(ran, [["refund", { email: EMAIL, amount: 40 }]]);
    for (const told of [NOT_RUN, "from 0 to 1000"]) assertHolds(server.bodies[1], told);
    assert.doesNotMatch(server.bodies[1] ?? "", DO_NOT_RETRY);
    assertClean(server.bodies, "requests");
  },

  async "a call that a person refuses does not run, and the model is told not to retry"({ scene }) {
    const { run, server, ran } = await scene([{ calls: [refundCall(40)] }, DONE]);
    const guards = [toolConfirmation({ name: "inline", tools: ["refund"], ask: () => false })];
    assert.equal((await run({ runner: supportRunner({ guards }) })).text, "Done.");
    assert.deepEqual(ran, []);
    assertHolds(server.bodies[1], NOT_RUN);
    assert.match(server.bodies[1] ?? "", DO_NOT_RETRY);
  },

  async "by option, a call that breaks a rule halts the run"({ scene }) {
    const { run, server, ran } = await scene([{ calls: [refundCall(5000)] }, DONE]);
    await assertBlocked(run({ options: { onBlockedCall: "halt" } }), "toolCall");
    assert.deepEqual([ran, server.bodies.length], [[], 1]);
  },

  async "two parallel refunds cannot together pass the budget"({ scene }) {
    const { run, server, ran } = await scene([
      { calls: [refundCall(550, "call_a"), refundCall(550, "call_b")] },
      DONE,
    ]);
    assert.equal((await run()).text, "Done.");
    assert.deepEqual(ran, [["refund", { email: EMAIL, amount: 550 }]]);
    for (const told of ["refunded", NOT_RUN]) assertHolds(server.bodies[1], told);
  },
};
