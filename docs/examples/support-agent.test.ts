import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import {
  EMAIL,
  expectNoPersonalData,
  refundCall,
  runInOtherProcess,
  scratchFolder,
  serve,
  TOKEN,
  typeErrorsIn,
} from "../../packages/testkit/src/testing/index.ts";

const example = new URL("support-agent.ts", import.meta.url);
const run = async (...args: string[]) =>
  (await runInOtherProcess(scratchFolder(), fileURLToPath(example), args, { API_KEY: "none" }))
    .trim()
    .split("\n");

test("offline, it shows what the user typed, what the provider saw and what each tool got", async () => {
  expect(await run()).toEqual([
    "The user typed:   I'm ada@example.com. You charged my card 4111 1111 1111 1111 twice. Refund me 5000!",
    "The provider saw: I'm [EMAIL_ADDRESS_1]. You charged my card [CREDIT_CARD_1] twice. Refund me 5000!",
    'The tool got:     look_up {"email":"ada@example.com"}',
    'The provider saw: {"email":"[EMAIL_ADDRESS_1]","phone":"[PHONE_NUMBER_1]","order":{"total":40,"timesCharged":2}}',
    expect.stringMatching(/^The provider saw: The tool did not run\..* from 0 to 1000/),
    'The tool got:     refund {"email":"ada@example.com","amount":40}',
    'The provider saw: {"refunded":40}',
    "The user read:    I have refunded the second charge of 40 to ada@example.com, and will text [PHONE_NUMBER_1].",
  ]);
});

test("given an endpoint, it sends the user's own message there", async () => {
  const server = await serve({ calls: [refundCall(7)] }, { text: "Done.\u001b[2J" });
  const lines = await run("--url", server.url, "--model", "theirs", `Refund ${EMAIL}`);
  expect(lines).toContain(`The tool got:     refund {"email":"${EMAIL}","amount":7}`);
  expect(lines.at(-1)).toBe("The user read:    Done. [2J");
  expect(JSON.parse(server.bodies[0] ?? "")).toMatchObject({
    model: "theirs",
    messages: [{ role: "system" }, { content: `Refund ${TOKEN}` }],
  });
  expectNoPersonalData(server.bodies);
});

test("a model without an endpoint is refused", async () => {
  await expect(run("--model", "theirs")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Give both --url and --model"),
  });
});

test("it type-checks", () => {
  expect(typeErrorsIn(example)).toBe("");
});
