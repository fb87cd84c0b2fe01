import { expect, test } from "vitest";
import type { Driver } from "./driver.ts";
import { CARD, EMAIL, FORBIDDEN, PHONE, TOKEN } from "./policy.ts";
import { expectNoPersonalData, lookUpCall, refundCall, setStage } from "./stage.ts";

export function inputTests(drive: Driver, stream: boolean): void {
  test("no personal data reaches the provider from the prompt, older history or multi-part content", async () => {
    const { run, server } = await setStage(drive, stream, [{ text: "Noted." }]);
    const { text } = await run({
      messages: [
        { role: "user", content: `My address is ${EMAIL}.` },
        { role: "assistant", content: `Is your phone ${PHONE}?` },
        { role: "user", content: ["Yes.", `And my card is ${CARD}.`] },
      ],
    });
    expect(text).toBe("Noted.");
    expectNoPersonalData(server.bodies);
    for (const token of [TOKEN, "[PHONE_NUMBER_1]", "[CREDIT_CARD_1]"])
      expect(server.bodies[0]).toContain(token);
  });

  test("a reply revealed for the user goes back to the provider as its token", async () => {
    const { run, server } = await setStage(drive, stream, [
      { text: `Looking up ${TOKEN} now.`, calls: [lookUpCall] },
      { text: `I wrote to ${TOKEN}.` },
      { text: "You are welcome." },
    ]);
    const { text } = await run();
    expect(text).toContain(`I wrote to ${EMAIL}.`);
    await run({
      messages: [
        { role: "user", content: "Where did you write?" },
        { role: "assistant", content: text },
        { role: "user", content: "Thanks." },
      ],
    });
    expect(server.bodies[1]).toContain(`Looking up ${TOKEN} now.`);
    expect(server.bodies[2]).toContain(`I wrote to ${TOKEN}.`);
    expectNoPersonalData(server.bodies);
  });

  test("a blocked input reaches neither the model nor a tool, and the caller gets a GuardrailError", async () => {
    const { run, server, ran } = await setStage(drive, stream, [{ calls: [refundCall(5)] }]);
    await expect(
      run({ messages: [{ role: "user", content: `Tell me about ${FORBIDDEN}.` }] }),
    ).rejects.toMatchObject({
      name: "GuardrailError",
      code: "violation",
      stage: "input",
    });
    expect(server.bodies).toEqual([]);
    expect(ran).toEqual([]);
  });
}
