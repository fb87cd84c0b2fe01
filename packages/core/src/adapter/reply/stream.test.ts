import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createRunner, textGuard } from "../../index.js";
import { collect, digits } from "../../testing/guards.js";
import { blocksOf, play, says, thinks } from "../../testing/replies.js";
import { patternFinder } from "../../toolkit.js";
import { guardReply, guardRun } from "../index.js";
import { diff } from "./edits.js";

function open(chunks, { guard = digits(), signal = undefined, closes = false } = {}) {
  const cancel = vi.fn();
  const start = vi.fn();
  const source = new ReadableStream({ start, cancel });
  const [feed] = start.mock.calls[0];
  for (const chunk of chunks) feed.enqueue(chunk);
  if (closes) feed.close();
  const reply = guardReply(guardRun(createRunner({ guards: [guard] }), { signal }), { addText() {} });
  const events = reply.stream(source, {
    read: (text, send) => [{ ...says(0, text), write: send }],
    idle: (_, send) => send("…"),
  });
  return { events, cancel, feed };
}

test("text is released once it is settled, and an idle stream says so", async () => {
  expect(await collect(open(["a 1", "2", "34 b", "5"], { closes: true }).events)).toEqual([
    "a ",
    "…",
    "[N]",
    " b",
    "…",
    "5",
  ]);
});

test("a block cancels the source", async () => {
  const { events, cancel } = open(["1234 "], { guard: digits({ action: "block" }) });
  await expect(collect(events)).rejects.toThrow("found 1 N");
  expect(cancel).toHaveBeenCalledOnce();
});

test("returning ends a read that is pending, and drops the held text", async () => {
  const { events, cancel } = open(["a 12"]);
  await events.next();
  const pending = events.next();
  await events.return();
  expect([await pending, cancel.mock.calls.length]).toEqual([{ done: true, value: undefined }, 1]);
});

test.each([
  ["an abort", (controller) => controller.abort(new Error("over"))],
  [
    "an abort that closes the source",
    (controller, feed) => [feed.close(), controller.abort(new Error("over"))],
  ],
  ["an error of the source", (_, feed) => feed.error(new Error("over"))],
])("%s drops the held text", async (_, stop) => {
  const controller = new AbortController();
  const { events, feed } = open(["a 12"], { signal: controller.signal });
  await events.next();
  const pending = events.next();
  stop(controller, feed);
  await expect(pending).rejects.toThrow("over");
});

const text = (unit, maxLength) => fc.string({ unit: fc.constantFrom(...unit), maxLength });
const word = (name, pattern) =>
  textGuard({
    name,
    find: patternFinder(pattern, name),
    stream: { settled: (held) => held.length - (/\w*$/.exec(held)?.[0].length ?? 0), lookbehind: 1 },
  });

test("however blocks are cut, each gets the same text, and no match stays in one or across them", async () => {
  const guards = [word("A", /\baa\b/), word("N", /\b1{2,3}\b/)];
  const holds = async (blocks, size) => {
    const events = blocks.map((one, at) => says(at, one));
    const [whole, streamed] = [await play(guards, events, "whole"), await play(guards, events, size)].map(
      (written) => blocks.map((_, at) => blocksOf(written)[at] ?? ""),
    );
    expect(streamed).toEqual(whole);
    const hasMatch = (texts) => [texts.join(""), ...texts].some((one) => /\b(aa|1{2,3})\b/.test(one));
    if (!hasMatch(blocks)) expect(whole).toEqual(blocks);
    for (const [at, one] of blocks.entries()) if (/^1{2,3}$/.test(one)) expect(whole[at]).not.toContain("1");
    const found = blocks.join("").match(/\baa\b/g)?.length ?? 0;
    expect(whole.join("").split("[A]").length - 1).toBeGreaterThanOrEqual(found);
  };
  const blocks = fc.array(text([..."aa11 x😀"], 6), { maxLength: 5 });
  await fc.assert(fc.asyncProperty(blocks, fc.integer({ min: 1, max: 4 }), holds), {
    seed: 11,
    numRuns: 500,
  });
});

test("a diff's edits turn one text into the other", () => {
  const holds = (before, after) => {
    const made = diff(before, after).reduceRight(
      (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
      before,
    );
    expect(made).toBe(after);
  };
  fc.assert(fc.property(text([..."ab"], 40), text([..."ab"], 40), holds), { seed: 11, numRuns: 500 });
});

test("reasoning that ends a sentence does not hold up the answer", async () => {
  let shown = "";
  const write = (piece) => (shown += piece);
  const reply = guardReply(guardRun(createRunner({ guards: [digits()] })), { addText() {} });
  await reply.push({ ...thinks(0, "So be it."), write }, { ...says(1, "Hi "), write });
  expect(shown).toBe("So be it.Hi ");
});
