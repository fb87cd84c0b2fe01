import assert from "node:assert/strict";
import { requiredText } from "@baluster/blocked-text";
import { outputGuard, transform } from "@baluster/core";
import type { Turn } from "../../server/turn.js";
import { assertAbsent, assertBlocked, assertClean, assertHolds, PERSONAL_DATA } from "../assertions.js";
import { CARD, DONE, FORBIDDEN, HELLO, lookUpCall, plainCall, supportRunner, TOKEN } from "../policy.js";
import type { Checks } from "../scene.js";

const EMPTY_REPLIES: Turn[] = [
  {},
  { blocks: [{ type: "text", text: "" }] },
  { reasoning: "Nothing to say." },
];

export const replyChecks: Checks = {
  async "the reply and the reasoning are clean when a card number is split over chunks"({ scene, stream }) {
    const { run, texts, shown, reachable } = await scene([
      { reasoning: `They paid with ${CARD}, I think.`, text: `Your card is ${CARD}` },
    ]);
    const { text } = await run({ messages: HELLO });
    assert.equal(text, "Your card is [CREDIT_CARD_1]");
    assert.equal(texts.join(""), stream ? text : "");
    assert.ok(
      shown().some(({ path }) => path !== "shown text"),
      "the driver did not call onShown",
    );
    assertAbsent(reachable(), PERSONAL_DATA);
  },

  async "structured output is clean, even where JSON escapes hide the value"({ scene }) {
    const { run, reachable } = await scene([
      { text: `{"summary":"Card:\\n${CARD}, mail: jane.roe\\u0040example.org"}` },
    ]);
    const { output } = await run({ messages: HELLO, structured: true });
    assert.deepEqual(output, { summary: "Card:\n[CREDIT_CARD_1], mail: [EMAIL_ADDRESS_1]" });
    assertAbsent(reachable(), PERSONAL_DATA);
  },

  async "a blocked reply gives a GuardrailError, and nothing of the match can be reached"({ scene }) {
    const { run, texts, reachable } = await scene([{ text: `It is called ${FORBIDDEN}, I hear.` }]);
    await assertBlocked(run({ messages: HELLO }), "output");
    assert.doesNotMatch(texts.join(""), /proj/);
    assertAbsent(reachable(), /called proj|nightjar/);
  },

  async "a plain output guard sees the question and the final reply, not the text beside a call"({ scene }) {
    const { run } = await scene([{ text: "One moment.", calls: [lookUpCall] }, DONE]);
    const seen: unknown[] = [];
    const watch = outputGuard((reply, { messages }) => {
      seen.push([reply, JSON.stringify(messages).includes("refund my order")]);
    });
    await run({ runner: supportRunner({ guards: [watch] }) });
    assert.deepEqual(seen, [["Done.", true]]);
  },

  async "an empty reply is checked, with no further model call"({ scene }) {
    for (const empty of EMPTY_REPLIES) {
      const { run, server } = await scene([{ calls: [plainCall] }, empty, { text: "Source: us." }]);
      const runner = supportRunner({ guards: [requiredText({ terms: ["source"] })] });
      await assertBlocked(run({ runner, messages: HELLO }), "output");
      assert.equal(server.bodies.length, 2, `model calls, when the second gave ${JSON.stringify(empty)}`);
    }
  },

  async "a guard can give an empty reply its text"({ scene }) {
    for (const empty of EMPTY_REPLIES) {
      const { run, server } = await scene([empty, DONE]);
      const fallback = outputGuard((reply) => (reply === "" ? transform("Please ask again.") : undefined));
      const { text } = await run({ runner: supportRunner({ guards: [fallback] }), messages: HELLO });
      assert.deepEqual([text, server.bodies.length], ["Please ask again.", 1]);
    }
  },

  async "signed reasoning goes back byte for byte, and the caller sees it cleaned"({ scene, wire }) {
    const reasoning = `Look ${TOKEN} up.\r\n  They may have paid with 5555 5555 5555 4444. `;
    const signature = "Eu8B/4012888888881881+Cg==";
    const script = [{ reasoning, signature, calls: [lookUpCall] }, DONE];
    const [guarded, unguarded] = [
      await scene(script),
      await scene([{ ...script[0], calls: [plainCall] }, DONE]),
    ];
    await guarded.run();
    await unguarded.runUnguarded();
    assertAbsent(guarded.reachable(), /5555 4444/);
    assertClean(guarded.server.bodies, "requests");
    const [, sent = ""] = guarded.server.bodies;
    if (!unguarded.server.bodies[1]?.includes(signature)) return assert.doesNotMatch(sent, /5555 4444/);
    assertHolds(sent, signature);
    if (wire.signsReasoning) assertHolds(sent, JSON.stringify(reasoning));
  },
};
