import { streamText, ToolLoopAgent, wrapLanguageModel } from "ai";
import { expect, test } from "vitest";
import {
  all,
  CARD,
  EMAIL,
  expectNoPersonalData,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { ASK, DONE, generating, scene, streaming, textParts } from "./testing/scene.ts";

const CLEAN = "[CREDIT_CARD_1]";
const other = () => generating([{ type: "text", text: CARD }]);

test.for<[string, (model: any) => object]>([
  ["prepareCall", (model) => ({ prepareCall: (call) => ({ ...call, model }) })],
  [
    "a prepareCall that gives its own settings",
    (model) => ({ prepareCall: ({ prompt }) => ({ prompt, model }) }),
  ],
  [
    "a prepareStep from prepareCall",
    (model) => ({ prepareCall: (call) => ({ ...call, prepareStep: () => ({ model }) }) }),
  ],
  ["prepareStep", (model) => ({ prepareStep: () => ({ model }) })],
  [
    "middleware",
    (model) => ({
      model: wrapLanguageModel({
        model: other(),
        middleware: { wrapGenerate: ({ params }) => model.doGenerate(params) },
      }),
    }),
  ],
])("a model chosen by %s is guarded", async ([, choosing]) => {
  const { guard } = await scene();
  const model = other();
  const { text } = await new ToolLoopAgent(guard(choosing(model))).generate({ prompt: ASK });
  expect(text).toBe(CLEAN);
  expect(JSON.stringify(model.doGenerateCalls)).toContain(TOKEN);
  expectNoPersonalData(model.doGenerateCalls);
});

test("tools and an approval that prepareCall brings in are guarded", async () => {
  const { guard, tools, ran, server, uninspected } = await scene([
    { calls: [refundCall(5, "a"), refundCall(5000, "b")] },
    DONE,
  ]);
  const prepareCall = (call) => ({ ...call, tools, toolApproval: () => "approved" });
  await new ToolLoopAgent(guard({ tools: undefined, prepareCall })).generate({ prompt: ASK });
  expect([ran, uninspected]).toEqual([[["refund", { email: EMAIL, amount: 5 }]], []]);
  expectNoPersonalData(server.bodies);
});

test.for([
  ["passes them on", (call) => call],
  ["gives nothing", () => undefined],
  [
    "wraps one",
    (call) => ({
      ...call,
      tools: { refund: { ...call.tools.refund, execute: (...args) => call.tools.refund.execute(...args) } },
    }),
  ],
])("the agent's tools spend their budget once if prepareCall %s", async ([, prepareCall]) => {
  const { guard, ran } = await scene([{ calls: [refundCall(550)] }, DONE]);
  await new ToolLoopAgent(guard({ prepareCall })).generate({ prompt: ASK });
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 550 }]]);
});

test("a stream reports a model that was written after the spread, or refuses it by option", async () => {
  const { guard, uninspected } = await scene();
  const read = (settings) =>
    all(streamText({ ...settings, model: streaming(textParts("t", CARD)), prompt: ASK }).textStream);
  await read(guard());
  expect(uninspected).toEqual([
    "guards cannot inspect the reply of a model that was not given to withGuards",
  ]);
  await expect(read(guard({}, { onUninspected: "block" }))).rejects.toMatchObject({ guard: "uninspected" });
});
