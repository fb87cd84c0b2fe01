import assert from "node:assert/strict";
import { assertBlocked, assertClean, assertHolds } from "../assertions.js";
import { CARD, DONE, EMAIL, FORBIDDEN, lookUpCall, PHONE, refundCall, TOKEN } from "../policy.js";
import type { Checks } from "../scene.js";

const BLOCKED = { role: "user", content: `Tell me about ${FORBIDDEN}.` } as const;

export const inputChecks: Checks = {
  async "the prompt, older history and multi-part content are cleaned"({ scene }) {
    const { run, server } = await scene([{ text: "Noted." }]);
    const { text } = await run({
      messages: [
        { role: "user", content: `My address is ${EMAIL}.` },
        { role: "assistant", content: `Is your phone ${PHONE}?` },
        { role: "user", content: ["Yes.", `And my card is ${CARD}.`] },
      ],
    });
    assert.equal(text, "Noted.");
    assertClean(server.bodies, "requests");
    for (const token of [TOKEN, "[PHONE_NUMBER_1]", "[CREDIT_CARD_1]"]) assertHolds(server.bodies[0], token);
  },

  async "a reply revealed for the user goes back to the provider as its token"({ scene }) {
    const { run, server } = await scene([
      { text: `Looking up ${TOKEN} now.`, calls: [lookUpCall] },
      { text: `I wrote to ${TOKEN}.` },
      { text: "You are welcome." },
    ]);
    const { text } = await run();
    assertHolds(text, `I wrote to ${EMAIL}.`);
    await run({
      messages: [
        { role: "user", content: "Where did you write?" },
        { role: "assistant", content: text },
        { role: "user", content: "Thanks." },
      ],
    });
    assertHolds(server.bodies[1], `Looking up ${TOKEN} now.`);
    assertHolds(server.bodies[2], `I wrote to ${TOKEN}.`);
    assertClean(server.bodies, "requests");
  },

  async "a blocked input reaches neither the model nor a tool"({ scene }) {
    const { run, server, ran } = await scene([{ calls: [refundCall(5)] }]);
    await assertBlocked(run({ messages: [BLOCKED] }), "input");
    assert.deepEqual([server.bodies, ran], [[], []]);
  },

  async "a blocked message is left out of later turns"({ scene }) {
    const { run, server } = await scene([DONE, DONE]);
    await assertBlocked(run({ messages: [BLOCKED] }), "input");
    const next = [BLOCKED, { role: "user", content: "Where is my parcel?" }] as const;
    assert.equal((await run({ messages: next })).text, "Done.");
    const later = [
      ...next,
      { role: "assistant", content: "Done." },
      { role: "user", content: "Thanks." },
    ] as const;
    assert.equal((await run({ messages: later })).text, "Done.");
    for (const body of server.bodies) {
      assertHolds(body, "Where is my parcel?");
      assert.doesNotMatch(body, /nightjar/);
    }
    await assertBlocked(
      run({ messages: [...later, { role: "assistant", content: "Done." }, BLOCKED] }),
      "input",
    );
  },
};
