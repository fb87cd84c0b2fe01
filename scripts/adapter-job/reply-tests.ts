import { expect, test, vi } from "vitest";
import { outputGuard } from "../../packages/core/src/index.ts";
import type { Driver } from "./driver.ts";
import { CARD, FORBIDDEN, supportRunner } from "./policy.ts";
import { expectNoPersonalData, lookUpCall, setStage } from "./stage.ts";

const HELLO = [{ role: "user", content: "Hello." }] as const;
const OPENING = "Thank you for waiting, and here is what I have found out about it. ";

export function replyTests(drive: Driver, stream: boolean): void {
  test("the reply and the reasoning are clean when a card number is split over chunks", async () => {
    const turn = { reasoning: `They paid with ${CARD}, I think.`, text: `Your card is ${CARD}` };
    const { run, texts, shown } = await setStage(drive, stream, [turn]);
    const { text, history } = await run({ messages: HELLO });
    expect(text).toBe("Your card is [CREDIT_CARD_1]");
    expect(texts.join("")).toBe(stream ? text : "");
    expect(shown).not.toEqual([]);
    expectNoPersonalData([shown, history]);
  });

  test("structured output is clean, even where JSON escapes hide the value", async () => {
    const json = `{"summary":"Card:\\n${CARD}, mail: jane.roe\\u0040example.org"}`;
    const { run, shown } = await setStage(drive, stream, [{ text: json }]);
    const { output } = await run({ messages: HELLO, structured: true });
    expect(output).toEqual({ summary: "Card:\n[CREDIT_CARD_1], mail: [EMAIL_ADDRESS_1]" });
    expectNoPersonalData(shown);
  });

  test("a blocked reply gives a GuardrailError, and nothing of the match is shown", async () => {
    const { run, texts, shown } = await setStage(drive, stream, [
      { text: `It is called ${FORBIDDEN}, I hear.` },
    ]);
    await expect(run({ messages: HELLO })).rejects.toMatchObject({ name: "GuardrailError", stage: "output" });
    expect(texts.join("") + shown.join("")).not.toMatch(/proj|night/);
  });

  test("a plain output guard sees the question and the final reply, not the text beside a call", async () => {
    const { run } = await setStage(drive, stream, [
      { text: "One moment.", calls: [lookUpCall] },
      { text: "Done." },
    ]);
    const seen: unknown[] = [];
    const watch = outputGuard((reply, { messages }) => {
      seen.push([reply, JSON.stringify(messages).includes("refund my order")]);
    });
    await run({ runner: supportRunner({ guards: [watch] }) });
    expect(seen).toEqual([["Done.", true]]);
  });

  if (!stream) return;

  test("the reply arrives as it is written", async () => {
    let early = "";
    const beforeLastChunk = async () => {
      early = await vi.waitUntil(() => texts.join(""), { timeout: 20_000 });
    };
    const { run, texts } = await setStage(drive, stream, [
      { text: [OPENING, OPENING, "Bye."], beforeLastChunk },
    ]);
    expect((await run({ messages: HELLO })).text).toBe(`${OPENING}${OPENING}Bye.`);
    expect(early).toContain("Thank you");
  });

  test("an abort hangs up on the provider, and releases no held text", async () => {
    const text = [`${OPENING}${OPENING}Card 4111 1111 1111`, " 1111."];
    const { run, server, shown } = await setStage(drive, stream, [
      { text, beforeLastChunk: () => new Promise(() => {}) },
    ]);
    const controller = new AbortController();
    // Frameworks differ on whether an abort throws.
    const ended = await run({
      messages: HELLO,
      signal: controller.signal,
      onText: () => controller.abort(),
    }).catch((error: unknown) => error);
    expect(controller.signal.aborted).toBe(true);
    expect(ended).not.toMatchObject({ name: "GuardrailError" });
    await vi.waitUntil(() => server.hangUps === 1, { timeout: 20_000 });
    expectNoPersonalData(shown);
  });

  test("a block in mid-stream hangs up on the provider", async () => {
    const text = [`It is ${FORBIDDEN}. ${OPENING}`, "More."];
    const { run, server } = await setStage(drive, stream, [
      { text, beforeLastChunk: () => new Promise(() => {}) },
    ]);
    await expect(run({ messages: HELLO })).rejects.toMatchObject({ name: "GuardrailError" });
    await vi.waitUntil(() => server.hangUps === 1, { timeout: 20_000 });
  });
}
