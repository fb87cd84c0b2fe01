import { toolResultGuard } from "@baluster/core";
import {
  generateText,
  isStepCount,
  type ModelMessage,
  streamText,
  ToolLoopAgent,
  tool,
  toUIMessageStream,
} from "ai";
import { expect, test } from "vitest";
import * as z from "zod";
import { lengthLimit } from "../../length-limit/src/index.ts";
import {
  all,
  CARD,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

const loop = { prompt: ASK, stopWhen: isStepCount(5) };
const inputSchema = z.object({ email: z.string() });
const MADE_UP = "jane.roe@example.org";
const madeUpCall = { ...lookUpCall, args: { email: MADE_UP } };

test("the UI stream shows no personal data in a call's arguments, while the tool gets them", async () => {
  const { guard, ran } = await scene([{ calls: [madeUpCall] }, DONE]);
  const sent = await all(toUIMessageStream({ stream: streamText({ ...guard(), ...loop }).stream }));
  expect(ran).toEqual([["look_up", { email: MADE_UP }]]);
  expect(sent.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["tool-input-delta", "tool-input-available", "tool-output-available"]),
  );
  expectNoPersonalData(sent);
});

test("arguments that may not be shown still go back to the model, as they do without a stream", async () => {
  const call = { ...lookUpCall, args: { email: "a long way to say none" } };
  const guards = [lengthLimit({ output: 10 })];
  const { guard, server } = await scene([{ calls: [call] }, DONE], { guards });
  const tools = { look_up: tool({ inputSchema, execute: () => "none" }) };
  const parts = await all(streamText({ ...guard({ tools }), ...loop }).stream);
  expect(JSON.stringify(parts)).not.toContain(call.args.email);
  expect(server.bodies[1]).toContain(call.args.email);
});

test("an agent's stream shows cleaned arguments with the transform, and reports them without it", async () => {
  const { guard, uninspected } = await scene([{ calls: [madeUpCall] }, DONE, { calls: [madeUpCall] }, DONE]);
  await all((await new ToolLoopAgent(guard()).stream({ prompt: ASK })).stream);
  expect(uninspected).toEqual([expect.stringContaining("experimental_transform")]);
  const settings = guard();
  const { experimental_transform } = settings;
  const result = await new ToolLoopAgent(settings).stream({ prompt: ASK, experimental_transform });
  expectNoPersonalData(await all(result.stream));
  expect(uninspected).toHaveLength(1);
});

test("invalid arguments are not quoted to the browser or the provider", async () => {
  const call = { ...refundCall(1), args: { email: MADE_UP, amount: "all" } };
  const { guard, server, ran } = await scene([{ calls: [call] }, DONE]);
  const stream = streamText({ ...guard(), ...loop }).stream;
  const sent = await all(toUIMessageStream({ stream, onError: String }));
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("not valid");
  expectNoPersonalData([sent, server.bodies]);
});

test("rules see the arguments as experimental_refineToolInput leaves them", async () => {
  const { guard, server, ran } = await scene([{ calls: [refundCall(50)] }, DONE]);
  await generateText({
    ...guard(),
    ...loop,
    experimental_refineToolInput: { refund: (args) => ({ ...args, amount: args.amount * 100 }) },
  });
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("The tool did not run");
});

test("calls are checked even if toolApproval is replaced after the spread", async () => {
  const calls = [refundCall(550, "a"), refundCall(550, "b"), refundCall(5000, "c")];
  const { guard, ran } = await scene([{ calls }, DONE]);
  await generateText({ ...guard(), ...loop, toolApproval: () => "approved" });
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 550 }]]);
});

test.for([
  ["passes the token", z.string()],
  ["wants the address", z.email()],
] as const)("a run of one step halts where the schema %s", async ([, email]) => {
  const { guard } = await scene([{ calls: [refundCall(5000)] }, { calls: [refundCall(5000)] }]);
  const refund = tool({ inputSchema: z.object({ email, amount: z.number() }), execute: () => expect.fail() });
  const settings = { ...guard({ tools: { refund } }, { onBlockedCall: "halt" }), prompt: ASK };
  const halted = { name: "GuardrailError", guard: "toolParams" };
  await expect(generateText(settings)).rejects.toMatchObject(halted);
  await expect(all(streamText({ ...settings, onError() {} }).textStream)).rejects.toMatchObject(halted);
});

test("a reply that is blocked runs none of its calls", async () => {
  const { guard, ran } = await scene([{ text: FORBIDDEN, calls: [refundCall(5)] }]);
  const { textStream } = streamText({ ...guard(), ...loop, onError() {} });
  await expect(all(textStream)).rejects.toMatchObject({ stage: "output" });
  expect(ran).toEqual([]);
});

test("each output of a streaming tool is cleaned, and so is what toModelOutput adds", async () => {
  const { guard, server } = await scene([{ calls: [lookUpCall] }, DONE]);
  const look_up = tool({
    inputSchema,
    async *execute({ email }) {
      yield `Looking for ${email}`;
      yield `Found ${CARD}`;
    },
    toModelOutput: ({ output }) => ({ type: "text", value: `${output}, of ${EMAIL}` }),
  });
  const parts = await all(streamText({ ...guard({ tools: { look_up } }), ...loop }).stream);
  const outputs = parts.flatMap((part) => (part.type === "tool-result" ? part.output : []));
  expect(outputs).toEqual([`Looking for ${TOKEN}`, "Found [CREDIT_CARD_1]", "Found [CREDIT_CARD_1]"]);
  expect(server.bodies[1]).toContain(`Found [CREDIT_CARD_1], of ${TOKEN}`);
});

test("a tool keeps its call id, its context and its signal", async () => {
  const { guard } = await scene([{ calls: [lookUpCall] }]);
  const controller = new AbortController();
  const look_up = tool({
    inputSchema,
    contextSchema: z.object({ shop: z.string() }),
    execute: (_, { toolCallId, context, abortSignal }) => [toolCallId, context.shop, abortSignal?.aborted],
  });
  const { toolResults } = await generateText({
    ...guard({ tools: { look_up }, toolsContext: { look_up: { shop: "north" } } }),
    prompt: ASK,
    abortSignal: controller.signal,
  });
  expect(toolResults).toMatchObject([{ output: ["call_look_up", "north", false] }]);
});

test("a tool that withGuards was not given is reported, or refused by option", async () => {
  const { guard, tools, uninspected } = await scene([DONE]);
  const outside = { tools: { refund: tools.refund }, prompt: ASK } as { prompt: string };
  await generateText({ ...guard({ tools: undefined }), ...outside });
  expect(uninspected).toEqual(["guards cannot inspect calls to refund, which was not given to withGuards"]);
  const refusing = guard({ tools: undefined }, { onUninspected: "block" });
  await expect(generateText({ ...refusing, ...outside })).rejects.toMatchObject({ guard: "uninspected" });
});

test("a tool that a browser runs has its call and its result checked", async () => {
  const call = { id: "p", name: "pick", args: { email: "none" } };
  const guards = [toolResultGuard(() => "not for the model")];
  const { guard, server, uninspected } = await scene([{ calls: [call] }, DONE], { guards });
  const tools = { pick: tool({ inputSchema }) };
  const first = await generateText({ ...guard({ tools }), ...loop });
  expect(uninspected).toEqual([expect.stringContaining("which has no execute")]);
  const output = { type: "text", value: "gold" } as const;
  const messages: ModelMessage[] = [
    { role: "user", content: ASK },
    ...first.responseMessages,
    { role: "tool", content: [{ type: "tool-result", toolCallId: "p", toolName: "pick", output }] },
  ];
  await generateText({ ...guard({ tools }), messages });
  expect(server.bodies[1]).toContain("withheld");
  expect(server.bodies[1]).not.toContain("gold");
});
