import { describe, expect, test } from "vitest";
import { createRunner } from "../../index.js";
import { digits } from "../../testing/guards.js";
import { blocksOf, play, says, thinks } from "../../testing/replies.js";
import { fields, guardRun } from "../index.js";

describe.each(["whole", 1, 3, 1000])("what repeats a reply, cut as %s", (cut) => {
  test("a repeat becomes what was released, and its citations follow", async () => {
    const text = "Use 123456 now. See source 1234";
    const part = {
      text,
      annotations: [
        { start_index: 20, end_index: 26 },
        { start_index: 6, end_index: 8 },
      ],
    };
    const written = await play(
      [digits()],
      [says(0, "Hi. "), says(1, text), fields({ part, all: `Hi. ${text}` })],
      cut,
    );
    const { part: shown, all } = written.at(-1);
    expect(shown.annotations.map((one) => shown.text.slice(one.start_index, one.end_index))).toEqual([
      "source",
      "[N]",
    ]);
    expect(all).toBe("Hi. Use [N] now. See source [N]");
  });

  test("offsets with no text beside them refer to the whole answer, or to the block that is named", async () => {
    const cites = (start_index, end_index, more) => fields({ start_index, end_index }, undefined, more);
    const events = [says(0, "123456 a. "), says(1, "123456 b."), cites(17, 18), cites(7, 8, { block: 1 })];
    expect((await play([digits()], events, cut)).slice(2)).toEqual([
      { start_index: 11, end_index: 12 },
      { start_index: 4, end_index: 5 },
    ]);
  });

  test("a segment counts bytes, and quotes no half of a match", async () => {
    const segments = [
      { startIndex: 0, endIndex: 5, text: "é 12" },
      { startIndex: 10, endIndex: 12, text: "ok" },
    ];
    const written = await play(
      [digits()],
      [says(0, "é 123456 ok"), fields(segments.map((segment) => ({ segment })))],
      cut,
    );
    expect(written.at(-1).map(({ segment }) => segment)).toEqual([
      { startIndex: 0, endIndex: 6, text: "é [N]" },
      { startIndex: 7, endIndex: 9, text: "ok" },
    ]);
  });

  test("log probabilities stay only in a whole reply that is unchanged", async () => {
    const logprobs = [{ token: "12", logprob: -0.12345 }];
    const kept = async (text) =>
      (await play([digits()], [fields({ logprobs }), says(0, text)], cut))[0].logprobs;
    expect([await kept("12"), await kept("1234")]).toEqual([cut === "whole" ? logprobs : [], []]);
  });

  test("log probabilities go altogether if one of their tokens holds a match", async () => {
    const logprobs = [{ token: "a", top_logprobs: [{ token: "1234", bytes: [49, 50, 51, 52] }] }];
    expect((await play([digits()], [fields({ logprobs }), says(0, "a")], cut))[0].logprobs).toEqual([]);
  });

  test("signed reasoning is redacted for the caller, and goes back as it was signed", async () => {
    const stored = [];
    const runner = createRunner({ guards: [digits()] });
    const { compareAndSet } = runner.store;
    runner.store.compareAndSet = (writes) => stored.push(writes) && compareAndSet(writes);
    const written = await play(
      runner,
      [thinks(0, "Try 1234 é"), { ...thinks(0, ""), signature: "c2ln" }],
      cut,
    );
    expect(blocksOf(written)).toEqual(["Try [N] é"]);
    expect(JSON.stringify(stored)).not.toContain("Try");
    const sent = async (part) =>
      (await guardRun(runner).input([{ role: "assistant", content: [part] }]))[0].content[0];
    expect((await sent({ type: "thinking", thinking: "Try [N] é", signature: "c2ln" })).thinking).toBe(
      "Try 1234 é",
    );
    const providerOptions = { anthropic: { signature: "c2ln" } };
    expect((await sent({ type: "reasoning", text: "Try [N] é", providerOptions })).text).toBe("Try 1234 é");
    expect((await sent({ type: "thinking", thinking: "Mine 5678", signature: "c2ln" })).thinking).toBe(
      "Mine [N]",
    );
  });
});
