import assert from "node:assert/strict";
import { assertAbsent, assertBlocked, assertHolds, PERSONAL_DATA, until } from "../assertions.js";
import { FORBIDDEN, HELLO } from "../policy.js";
import type { Checks } from "../scene.js";
import { aborted } from "./stopping.js";

const OPENING = "Thank you for waiting, and here is what I have found out about it. ";
const HALF_A_CARD = [`${OPENING}${OPENING}Card 4111 1111 1111`, " 1111."];
const never = () => new Promise(() => {});

export const streamChecks: Checks = {
  async "the reply arrives as it is written"({ scene }) {
    let early = "";
    async function beforeLastChunk() {
      await until(() => texts.join("") !== "", "some text is released");
      early = texts.join("");
    }
    const { run, texts } = await scene([{ text: [OPENING, OPENING, "Bye."], beforeLastChunk }]);
    assert.equal((await run({ messages: HELLO })).text, `${OPENING}${OPENING}Bye.`);
    assertHolds(early, "Thank you");
  },

  async "an abort hangs up on the provider, and releases no held text"({ scene }) {
    const { run, server, reachable } = await scene([{ text: HALF_A_CARD, beforeLastChunk: never }]);
    const controller = new AbortController();
    const onText = (text: string) => text && controller.abort();
    await aborted(run({ messages: HELLO, signal: controller.signal, onText }), controller);
    await until(() => server.hangUps === 1, "the client hangs up");
    assertAbsent(reachable(), PERSONAL_DATA);
  },

  async "a broken connection releases no held text"({ scene }) {
    async function beforeLastChunk() {
      await until(() => texts.join("") !== "", "some text is released");
      throw new Error("the connection breaks");
    }
    const { run, texts, reachable } = await scene([{ text: HALF_A_CARD, beforeLastChunk }]);
    // Frameworks differ on whether this throws.
    await run({ messages: HELLO }).catch(() => {});
    assertHolds(texts.join(""), "Thank you");
    assertAbsent(reachable(), PERSONAL_DATA);
  },

  async "a block in mid-stream hangs up on the provider"({ scene }) {
    const { run, server } = await scene([
      { text: [`It is ${FORBIDDEN}. ${OPENING}`, "More."], beforeLastChunk: never },
    ]);
    await assertBlocked(run({ messages: HELLO }), "output");
    await until(() => server.hangUps === 1, "the client hangs up");
  },
};
