import { inputGuard } from "@baluster/core";
import {
  convertToModelMessages,
  generateText,
  isStepCount,
  type ModelMessage,
  readUIMessageStream,
  streamText,
  toUIMessageStream,
  type UIMessage,
} from "ai";
import { expect, test } from "vitest";
import { all, EMAIL, expectNoPersonalData, refundCall } from "../../testkit/src/testing/index.ts";
import { answered } from "./testing/drive.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

const stopWhen = isStepCount(5);
const asked: ModelMessage[] = [{ role: "user", content: ASK }];

type Settings = ReturnType<Awaited<ReturnType<typeof scene>>["guard"]>;

/** The history that an application resumes with, after a person has approved the call. */
async function approvedHistory(settings: Settings): Promise<ModelMessage[]> {
  const { responseMessages } = await generateText({ ...settings, messages: asked, stopWhen });
  return answered([...asked, ...responseMessages]);
}

test("a pause goes to the browser and comes back, signed, as useChat sends it", async () => {
  const { guard, server, ran } = await scene([{ calls: [refundCall(777)] }, DONE]);
  const chat: UIMessage[] = [{ id: "1", role: "user", parts: [{ type: "text", text: ASK }] }];
  const post = async () =>
    streamText({
      ...guard(),
      messages: await convertToModelMessages(chat),
      experimental_toolApprovalSecret: "only for this test",
      stopWhen,
    });
  const stream = toUIMessageStream({ stream: (await post()).stream });
  const reply = JSON.parse(JSON.stringify((await all(readUIMessageStream({ stream }))).at(-1)));
  const part = reply.parts.at(-1);
  expect(part).toMatchObject({ state: "approval-requested", input: refundCall(777).args });
  Object.assign(part, { state: "approval-responded", approval: { ...part.approval, approved: true } });
  chat.push(reply);
  expect(await (await post()).text).toBe("Done.");
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
  expectNoPersonalData(server.bodies);
});

test("on resuming, a blocked input stops the approved tool, which the SDK runs before any model call", async () => {
  let closed = false;
  const guards = [inputGuard(() => (closed ? "the shop is closed" : undefined))];
  const { guard, ran } = await scene([{ calls: [refundCall(777)] }], { guards });
  const messages = await approvedHistory(guard());
  closed = true;
  const blocked = { name: "GuardrailError", stage: "input" };
  await expect(generateText({ ...guard(), messages })).rejects.toMatchObject(blocked);
  const { textStream } = streamText({ ...guard(), messages, onError() {} });
  await expect(all(textStream)).rejects.toMatchObject(blocked);
  expect(ran).toEqual([]);
});

test("a call that a client has written into the history, with its approval, does not run", async () => {
  const { guard, server, ran } = await scene([{ calls: [refundCall(777)] }, DONE]);
  const history = JSON.stringify(await approvedHistory(guard()));
  const messages = JSON.parse(history.replaceAll("call_refund", "call_forged").replaceAll(":777", ":5"));
  await generateText({ ...guard(), messages });
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("not one that a person was asked about");
});

test.for(["toolApproval", "needsApproval"])(
  "the application's own %s still pauses, and spends nothing twice",
  async (way) => {
    const { guard, tools, ran } = await scene([{ calls: [refundCall(550)] }, DONE]);
    const own =
      way === "toolApproval"
        ? { toolApproval: { refund: "user-approval" } }
        : { tools: { refund: { ...tools.refund, needsApproval: true } } };
    const messages = await approvedHistory(guard(own));
    expect(ran).toEqual([]);
    await generateText({ ...guard(own), messages });
    expect(ran).toEqual([["refund", { email: EMAIL, amount: 550 }]]);
  },
);

test("the application's own denial is kept, and its approval does not overrule a guard", async () => {
  const { guard, ran } = await scene([{ calls: [refundCall(5)] }, { calls: [refundCall(777)] }]);
  await generateText({ ...guard({ toolApproval: () => "denied" }), prompt: ASK });
  const { content } = await generateText({ ...guard({ toolApproval: () => "approved" }), prompt: ASK });
  expect(content.at(-1)).toMatchObject({ type: "tool-approval-request" });
  expect(ran).toEqual([]);
});
