import { expect, test } from "vitest";
import { USAGE } from "../../docs/examples/scripted-server/index.ts";
import { toolResultGuard } from "../../packages/core/src/index.ts";
import type { Driver } from "./driver.ts";
import { CARD, EMAIL, supportRunner, TOKEN } from "./policy.ts";
import { expectNoPersonalData, lookUpCall, refundCall, setStage } from "./stage.ts";

const DONE = { text: "Done." };

export function toolTests(drive: Driver, stream: boolean): void {
  test("tools get the real address, while the provider, the history and the browser get its token", async () => {
    const script = [{ calls: [lookUpCall] }, { calls: [refundCall(40)] }, DONE];
    const { run, server, ran, shown } = await setStage(drive, stream, script);
    const { text, history, totalTokens } = await run();
    expect(ran).toEqual([
      ["look_up", { email: EMAIL }],
      ["refund", { email: EMAIL, amount: 40 }],
    ]);
    expect({ text, totalTokens }).toEqual({ text: "Done.", totalTokens: 3 * USAGE.total });
    expectNoPersonalData(server.bodies);
    for (const kept of ["gold", "call_look_up", "call_refund"]) expect(server.bodies[2]).toContain(kept);
    expect(JSON.stringify(history)).toContain(TOKEN);
    // What the user typed is theirs to keep.
    expectNoPersonalData(JSON.stringify([history, shown]).replaceAll(`I am ${EMAIL}`, ""));
  });

  test("personal data in the arguments that the model wrote does not go back to the provider", async () => {
    const call = { ...lookUpCall, args: { email: "jane.roe@example.org" } };
    const { run, server, ran } = await setStage(drive, stream, [{ calls: [call] }, DONE]);
    await run();
    expect(ran).toEqual([["look_up", call.args]]);
    expectNoPersonalData(server.bodies);
  });

  test("a tool's thrown error is cleaned, and the run goes on", async () => {
    const { run, server, tools, shown } = await setStage(drive, stream, [{ calls: [lookUpCall] }, DONE]);
    const look_up = () => Promise.reject(new Error(`No account for ${EMAIL} with card ${CARD}`));
    const { text, history } = await run({ tools: { ...tools, look_up } });
    expect(text).toBe("Done.");
    expectNoPersonalData(server.bodies);
    expect(JSON.stringify([history, shown])).not.toContain(CARD);
  });

  test("a blocked result is withheld from the model, which is told so", async () => {
    const { run, server } = await setStage(drive, stream, [{ calls: [lookUpCall] }, DONE]);
    await run({ runner: supportRunner({ guards: [toolResultGuard(() => "not for the model")] }) });
    expect(server.bodies[1]).toContain("withheld");
    expect(server.bodies[1]).not.toContain("gold");
  });

  test("a refund out of range does not run, the model is told so, and the run goes on", async () => {
    const { run, server, ran } = await setStage(drive, stream, [{ calls: [refundCall(5000)] }, DONE]);
    expect((await run()).text).toBe("Done.");
    expect(ran).toEqual([]);
    expect(server.bodies[1]).toContain("The tool did not run. Do not retry");
    expectNoPersonalData(server.bodies);
  });

  test("by option, a refund out of range halts the run", async () => {
    const { run, server, ran } = await setStage(drive, stream, [{ calls: [refundCall(5000)] }, DONE]);
    await expect(run({ options: { onBlockedCall: "halt" } })).rejects.toMatchObject({
      name: "GuardrailError",
      code: "violation",
      stage: "toolCall",
    });
    expect(ran).toEqual([]);
    expect(server.bodies).toHaveLength(1);
  });

  test("two parallel refunds cannot together pass the budget", async () => {
    const calls = [refundCall(550, "call_a"), refundCall(550, "call_b")];
    const { run, server, ran } = await setStage(drive, stream, [{ calls }, DONE]);
    expect((await run()).text).toBe("Done.");
    expect(ran).toEqual([["refund", { email: EMAIL, amount: 550 }]]);
    expect(server.bodies[1]).toContain("refunded");
    expect(server.bodies[1]).toContain("The tool did not run");
  });
}
