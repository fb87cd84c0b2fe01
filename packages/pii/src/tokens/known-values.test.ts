import { memoryStore } from "@baluster/core";
import { chunksOf } from "@baluster/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { ADA, HOUR, outcome, setUp } from "../testing/token-runner.js";

afterEach(() => void vi.useRealTimers());

describe("a value that only a cue gave away", () => {
  const TYPED = "My SSN is 536904399. My phone number is 4155552671";

  test("is a token again when the reply that revealed it comes back, even to another runner", async () => {
    const store = memoryStore();
    const { say, reply } = setUp({}, store);
    await say(TYPED);
    const content = await reply("Noted [US_SSN_1] and [PHONE_NUMBER_1].");
    expect(content).toBe("Noted 536904399 and 4155552671.");
    const next = await setUp({ reveal: {} }, store).runner.checkInput([{ role: "assistant", content }], ADA);
    expect(outcome(next)).toEqual([{ role: "assistant", content: "Noted [US_SSN_1] and [PHONE_NUMBER_1]." }]);
  });

  test("is a token again when a tool echoes it, but not within a longer number or another's chat", async () => {
    const { say, call, fetched } = setUp();
    await say(TYPED);
    expect(await call({ to: "[PHONE_NUMBER_1]" })).toEqual({ to: "4155552671" });
    expect(await fetched('{"done":4155552671,"job":"941555526710"}')).toBe(
      '{"done":"[PHONE_NUMBER_1]","job":"941555526710"}',
    );
    expect(await say("Job 4155552671", { ...ADA, userId: "bob" })).toBe("Job 4155552671");
  });

  test("is a token all through a history that the store has never seen", async () => {
    const history = [
      { role: "user", content: TYPED },
      { role: "assistant", content: "Noted 536904399." },
    ];
    expect(JSON.stringify(outcome(await setUp().runner.checkInput(history, ADA)))).toContain(
      "Noted [US_SSN_1].",
    );
  });

  test.each(["input", "toolResult"] as const)(
    "is a token in a stream of %s, as in the whole",
    async (stage) => {
      const text = `Noted 536904399. ${TYPED}`;
      let streamed = "";
      for await (const part of setUp().runner.stream(chunksOf(text, 3), ADA, { stage })) streamed += part;
      expect(streamed).toBe("Noted [US_SSN_1]. My SSN is [US_SSN_1]. My phone number is [PHONE_NUMBER_1]");
      expect(streamed).toBe(await setUp().say(text));
    },
  );

  test("cannot pass unseen while the store is down", async () => {
    const down = () => Promise.reject(new Error("down"));
    expect(await setUp({}, { get: down, compareAndSet: down }).say("Noted 536904399")).toMatch(/^block: /);
  });

  test("is remembered for as long as its token is renewed", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { say, reply } = setUp({ tokenTtlMs: HOUR });
    await say(TYPED);
    await reply("[US_SSN_1]");
    for (let turn = 0; turn < 3; turn++) {
      vi.advanceTimersByTime(HOUR * 0.75);
      expect(await say("Noted 536904399")).toBe("Noted [US_SSN_1]");
    }
  });
});
