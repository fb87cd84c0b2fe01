import assert from "node:assert/strict";
import type { Block, Turn } from "../../server/turn.js";
import { assertAbsent, assertBlocked, PERSONAL_DATA } from "../assertions.js";
import type { Outcome, TextBlock } from "../driver.js";
import { CARD, EMAIL, FORBIDDEN, HELLO, plainCall, TOKEN } from "../policy.js";
import type { Bench, Checks } from "../scene.js";

const texts = (...list: string[]): Block[] => list.map((text) => ({ type: "text", text }));

/** A block that cites a source for the words `quoted`. */
export function citing(text: string, quoted: string): Block {
  const start = text.indexOf(quoted);
  const citation = { url: "https://example.org/help", title: "Help", start, end: start + quoted.length };
  return { type: "text", text, citations: [citation] };
}

function blocksOf({ blocks }: Outcome): readonly TextBlock[] {
  assert.ok(blocks?.length, "the driver's outcome has no blocks");
  return blocks;
}

/** Each block's text, and the words that each citation points to. */
const read = (outcome: Outcome, change = (text: string) => text) =>
  blocksOf(outcome).map(({ text, citations = [] }) => ({
    text: change(text),
    cites: citations.map(({ url, start, end }) => [
      url,
      start === undefined ? "" : change(text.slice(start, end)),
    ]),
  }));

async function unguarded({ scene }: Bench, turn: Turn): Promise<Outcome> {
  return (await scene([turn])).runUnguarded({ messages: HELLO });
}

export const blockChecks: Checks = {
  async "text stays in its own block and order, and citations point to the same words"(bench) {
    const turn = {
      blocks: [
        ...texts(`Write to ${EMAIL} or call us `),
        citing(`today. 😀 Use ${CARD}, says the help page. `, "the help page"),
        citing(`Again: ${EMAIL} it is.`, `Again: ${EMAIL} it`),
      ],
    };
    const redact = (text: string) => text.replaceAll(EMAIL, TOKEN).replaceAll(CARD, "[CREDIT_CARD_1]");
    const expected = await unguarded(bench, turn);
    const { run, texts: pieces } = await bench.scene([turn]);
    const outcome = await run({ messages: HELLO });
    assert.deepEqual(read(outcome), read(expected, redact));
    assert.equal(outcome.text, redact(expected.text));
    if (bench.stream)
      assert.equal(
        pieces.join(""),
        blocksOf(outcome)
          .map(({ text }) => text)
          .join(""),
      );
  },

  async "a match that ends a block is found, whatever starts the next"(bench) {
    const endings = [`Your card is ${CARD}`, `It is ${FORBIDDEN}`] as const;
    const next = "22 more follow.";
    const scripts = (ending: string): Turn[][] => [
      [{ text: ending, calls: [plainCall] }, { text: next }],
      [{ blocks: texts(ending, next) }],
    ];
    // Where the wire or the framework joins a reply's texts, a block ends only with its reply.
    const keepsBlocks = blocksOf(await unguarded(bench, { blocks: texts("One.", "Two.") })).length > 1;
    for (const at of keepsBlocks ? [0, 1] : [0]) {
      const redacted = await bench.scene(scripts(endings[0])[at] ?? []);
      await redacted.run({ messages: HELLO });
      assertAbsent(redacted.shown(), PERSONAL_DATA);
      const blocked = await bench.scene(scripts(endings[1])[at] ?? []);
      await assertBlocked(blocked.run({ messages: HELLO }), "output");
      assertAbsent(blocked.reachable(), /nightjar/);
    }
  },

  async "a match that spans two blocks is found"({ scene }) {
    const { run, reachable } = await scene([
      { blocks: texts("Your card is 4111 1111 ", "1111 1111, I see.") },
    ]);
    await run({ messages: HELLO });
    assertAbsent(reachable(), PERSONAL_DATA);
  },
};
