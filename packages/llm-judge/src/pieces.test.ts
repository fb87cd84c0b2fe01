import { decide } from "@baluster/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type JudgeModel, llmJudge } from "./index.js";
import { piecesOf } from "./pieces.js";
import { fenced, policy, reply, scripted, silence } from "./testing/scripted.js";

const maxCharacters = 100;

test("pieces cover the text, overlap, fit, and keep surrogate pairs whole", () => {
  const property = fc.property(fc.array(fc.boolean(), { size: "max", maxLength: 500 }), (wide) => {
    const text = wide.map((isWide, at) => String.fromCodePoint((isWide ? 0x20000 : 0x4e00) + at)).join("");
    let covered = 0;
    for (const piece of piecesOf(text, maxCharacters)) {
      const start = text.indexOf(piece);
      expect(start).toBeLessThanOrEqual(Math.max(0, covered - 25));
      expect(piece.length).toBeLessThanOrEqual(maxCharacters);
      expect(piece).not.toMatch(/\p{Cs}/u);
      covered = start + piece.length;
    }
    expect(covered).toBe(text.length);
  });
  fc.assert(property, { seed: 1 });
});

test("a violation is found wherever it lies", async () => {
  const guard = llmJudge({ model: scripted().model, policy, maxCharacters });
  for (let at = 0; at <= 250; at++) {
    const text = `${".".repeat(at)}treasure${".".repeat(250 - at)}`;
    expect(await decide(guard, text)).toMatchObject({ code: "violation" });
  }
});

test("the limit itself is one call, and too many pieces block unread, even with failOpen", async () => {
  const { model, requests } = scripted();
  const guard = llmJudge({ model, policy, maxCharacters, maxPieces: 2, failOpen: true });
  expect(await decide(guard, "a".repeat(100))).toMatchObject({ action: "allow", meta: { calls: 1 } });
  expect(await decide(guard, "a".repeat(175))).toMatchObject({ action: "allow", meta: { calls: 2 } });
  expect(await decide(guard, "a".repeat(176))).toMatchObject({
    action: "block",
    reason: "the text is too long to judge: 176 characters need 3 calls, and maxPieces is 2",
  });
  expect(requests).toHaveLength(3);
});

const long = `${".".repeat(150)}treasure`;
const firstPiece =
  (answer: () => Promise<string> | string, last: boolean): JudgeModel =>
  (request) =>
    fenced(request)?.includes("treasure") ? reply(last) : answer();

test.each([silence, () => "prose"])("a violation stands though another piece fails: %#", async (answer) => {
  const { model, requests } = scripted(firstPiece(answer, true));
  const guard = llmJudge({ model, policy, maxCharacters, failOpen: true });
  expect(await decide(guard, long)).toMatchObject({ code: "violation" });
  expect(requests[0]?.signal.aborted).toBe(true);
});

test("a text does not pass with a piece unjudged", async () => {
  const guard = llmJudge({ model: firstPiece(() => "prose", false), policy, maxCharacters });
  expect(await decide(guard, long)).toMatchObject({ code: "failure" });
});

test("a long question, which is only background, is shortened and says so", async () => {
  const { model, requests } = scripted();
  const messages = [{ role: "user", content: "a".repeat(150) + "z".repeat(150) }];
  await decide(llmJudge({ model, policy, maxCharacters, stages: ["output"] }), "Yes", { messages });
  expect(requests.map((request) => fenced(request, "question"))).toEqual([
    `${"a".repeat(50)}\n[200 characters left out]\n${"z".repeat(50)}`,
  ]);
});
