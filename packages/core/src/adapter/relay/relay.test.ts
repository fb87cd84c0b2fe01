import fc from "fast-check";
import { expect, test } from "vitest";
import { digits, runnerOf } from "../../testing/guards.js";
import { guardRun } from "../index.js";
import { type PartOf, ReplyRelay } from "./index.js";

const PIN = "12345";
const HIDDEN = "[N]";

const byKey: PartOf = ({ path: [key] }) => {
  if (key === "token") return "copy";
  if (key === "text") return { type: "text", block: "text" };
  return { type: key === "args" ? "arguments" : "aside", block: `${key}` };
};

async function relayed(deltas: Record<string, unknown>[], whole: Record<string, string> = {}) {
  const sent: Record<string, unknown>[] = [];
  const relay = new ReplyRelay(guardRun(runnerOf(digits())), "text", (delta: never) => sent.push(delta));
  for (const delta of deltas) await relay.push(delta as never, { partOf: byKey, once: "usage" in delta });
  const texts = [{ type: "text", text: whole.text ?? "", path: ["text"] }] as const;
  const { checked } = await relay.end(whole, { texts, calls: [] });
  return { sent, checked, joined: (key: string) => sent.map((delta) => delta[key] ?? "").join("") };
}

const cuts = (text: string) =>
  fc.uniqueArray(fc.integer({ min: 1, max: text.length - 1 })).map((offsets) => {
    const starts = [0, ...offsets.sort((a, b) => a - b)];
    return starts.map((start, at) => text.slice(start, starts[at + 1]));
  });

test("however a text is cut, its deltas, their copies and the whole agree, and usage comes once", () => {
  const text = `Dial ${PIN} today, or ${PIN}`;
  const agree = fc.asyncProperty(cuts(text), fc.nat(), async (pieces, lucky) => {
    const deltas = pieces.map((piece, at) => ({
      text: piece,
      token: piece,
      ...(at === lucky % pieces.length && { usage: 7 }),
    }));
    const { joined, checked } = await relayed(deltas, { text });
    const expected = text.replaceAll(PIN, HIDDEN);
    expect([joined("text"), joined("token"), checked.text, joined("usage")]).toEqual([
      expected,
      expected,
      expected,
      "7",
    ]);
  });
  return fc.assert(agree, { seed: 1, numRuns: 50 });
});

test("however arguments are cut, an escape hides no match", () => {
  const clean = fc.asyncProperty(cuts('{"to":"12\\u003345"}'), async (pieces) => {
    const { joined } = await relayed(pieces.map((args) => ({ args })));
    expect(joined("args")).toBe(`{"to":"${HIDDEN}"}`);
  });
  return fc.assert(clean, { seed: 1, numRuns: 30 });
});

test("arguments with nothing to hide keep their pieces, and their place before later text", async () => {
  const deltas = [{ args: '{"a"' }, { args: ":1}" }, { usage: 1 }, { text: "Done." }];
  expect((await relayed(deltas, { text: "Done." })).sent.slice(0, 3)).toEqual(deltas.slice(0, 3));
});

test("a copy that repeats no piece is emptied", async () => {
  expect((await relayed([{ token: "123" }])).sent).toEqual([{ token: "" }]);
});

test("what is held of an aside comes later, without the usage that it came with", async () => {
  const { joined } = await relayed([
    { note: "Ask 123", usage: 7 },
    { note: "45", usage: 8 },
  ]);
  expect([joined("note"), joined("usage")]).toEqual([`Ask ${HIDDEN}`, "78"]);
});

test("a whole that is not what was streamed is checked afresh", async () => {
  expect((await relayed([{ text: "Hello." }], { text: `Hello, ${PIN}` })).checked.text).toBe(
    `Hello, ${HIDDEN}`,
  );
});
