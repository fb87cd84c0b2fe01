import { ToolError } from "@anthropic-ai/sdk/lib/tools/ToolError";
import { toolCallGuard } from "@baluster/core";
import { expect, test } from "vitest";
import {
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { ask, DONE, model, scene } from "./testing/scene.ts";

const runnable = (name: string, run: (args: any) => unknown): any => ({
  name,
  input_schema: { type: "object" },
  run: async (args: unknown) => JSON.stringify(await run(args)),
});
const both = (tools: any) => [runnable("look_up", tools.look_up), runnable("refund", tools.refund)];

const MODES = [{}, { stream: true }, { stream: true, runToolsEagerly: true }];

test.each(MODES)("on a thread, guards on a later call still see the question (%o)", async (mode) => {
  const prompts: string[] = [];
  const guards = [toolCallGuard((_, { messages }) => void prompts.push(JSON.stringify(messages)))];
  const { client, sent, server, tools, ran } = await scene(
    [{ calls: [lookUpCall] }, { calls: [refundCall(5)] }, DONE],
    { guards },
  );
  await client.beta.messages.toolRunner({ ...ask(), ...mode, tools: both(tools) });
  expect(sent(1).thread.type).toBe("continue");
  expect(prompts).toEqual(Array(2).fill(expect.stringContaining(`I am ${TOKEN}`)));
  expect(ran[1]).toEqual(["refund", { email: EMAIL, amount: 5 }]);
  expectNoPersonalData(server.bodies);
});

test.each(MODES)(
  "a call that waits for approval holds back the others in its reply, and all run on resuming (%o)",
  async (mode) => {
    const { client, runner, server, tools, ran } = await scene([
      { calls: [lookUpCall, refundCall(777)] },
      DONE,
    ]);
    const first = client.beta.messages.toolRunner({ ...ask(), ...mode, tools: both(tools) });
    const error = await first.runUntilDone().catch((thrown) => thrown);
    expect([error.code, ran, server.bodies.length]).toEqual(["confirmation", [], 1]);
    await runner.approve(error.request.id, {}, CONTEXT);
    const second = client.beta.messages.toolRunner({
      ...ask(),
      messages: first.params.messages,
      tools: both(tools),
    });
    second.pushMessages((await second.generateToolResponse()) as never);
    expect((await second).content).toMatchObject([DONE]);
    expect(ran.map(([name]) => name).sort()).toEqual(["look_up", "refund"]);
  },
);

test.each(["addTools", "setMessagesParams"])("a tool that %s brings later is guarded", async (way) => {
  const { client, server, tools, ran } = await scene([
    { calls: [refundCall(5000, "a")] },
    { calls: [refundCall(5)] },
    DONE,
  ]);
  const runner = client.beta.messages.toolRunner({ ...ask(), tools: [], thread: false });
  if (way === "addTools") runner.addTools(...both(tools));
  else runner.setMessagesParams((params) => ({ ...params, tools: both(tools) }));
  // This passes in the tools again, although they are guarded by now.
  runner.pushMessages();
  await runner;
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 5 }]]);
  expect(server.bodies[1]).toContain("did not run");
  expectNoPersonalData(runner.params.messages.slice(1));
});

test("a ToolError keeps its blocks, cleaned", async () => {
  const { client, sent } = await scene([{ calls: [lookUpCall] }, DONE]);
  const fail = () => Promise.reject(new ToolError([{ type: "text", text: `No ${CARD}` }]));
  const runner = client.beta.messages.toolRunner({ ...ask(), tools: [runnable("look_up", fail)] });
  await runner;
  const content = [{ type: "text", text: "No [CREDIT_CARD_1]" }];
  expect(sent(1).messages.at(-1).content).toMatchObject([{ is_error: true, content }]);
  expectNoPersonalData(runner.params.messages.slice(1));
});

test("a toolset's members are guarded under their own names", async () => {
  const typed: unknown[] = [];
  class Browser {
    readonly type = "browser_toolset_20260801";
    readonly #page = `Card ${CARD}`;
    toJSON = () => ({ type: this.type });
    run(_context: unknown, { input }: { input: unknown }) {
      typed.push(input);
      return [{ type: "text", text: this.#page }];
    }
  }
  const edit = (sent: object) =>
    JSON.parse(JSON.stringify(sent).replace('"name":', '"toolset_name":"browser","name":'));
  const { client, sent, server } = await scene([
    { calls: [refundCall(5)], edit },
    { calls: [refundCall(777, "b")], edit },
  ]);
  const runner = client.beta.messages.toolRunner({ ...ask(), tools: [new Browser() as never] });
  await expect(runner.runUntilDone()).rejects.toMatchObject({ code: "confirmation" });
  expect(typed).toEqual([{ email: EMAIL, amount: 5 }]);
  expect(sent().tools).toEqual([{ type: "browser_toolset_20260801" }]);
  expect(server.bodies[1]).toContain("Card [CREDIT_CARD_1]");
});

test("on a thread's own runner, calls are checked with the reply, and results with the next request", async () => {
  const { client, server, tools, ran } = await scene([
    { calls: [lookUpCall] },
    { calls: [refundCall(5000)] },
  ]);
  const thread = client.beta.messages.thread({
    model,
    max_tokens: 100,
    messages: ask().messages,
    tools: both(tools),
  });
  await expect(thread.toolRunner().runUntilDone()).rejects.toMatchObject({ stage: "toolCall" });
  expect(ran).toEqual([["look_up", { email: EMAIL }]]);
  expectNoPersonalData(server.bodies);
});
