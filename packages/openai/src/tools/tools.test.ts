import { zodFunction } from "openai/helpers/zod";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import {
  all,
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../../testkit/src/testing/index.ts";
import { guardTools } from "../index.js";
import { ASK, chat, DONE, model, scene } from "../testing/scene.ts";

const runnable = (name: string, run: (...args: any[]) => unknown, parse?: (text: string) => object) =>
  ({ type: "function", function: { name, description: "", parameters: {}, function: run, parse } }) as any;

test("runTools keeps each form of function, and its toolContext", async () => {
  const { client, server } = await scene([{ calls: [lookUpCall, refundCall(5)] }, DONE]);
  const [lookUp, refund] = [vi.fn(() => `Card ${CARD}`), vi.fn()];
  const tools = [runnable("look_up", lookUp), runnable("refund", refund, JSON.parse)];
  const loop = client.chat.completions.runTools({ ...chat(), tools, toolContext: "north" });
  expect(await loop.finalContent()).toBe("Done.");
  expect(lookUp).toHaveBeenCalledExactlyOnceWith(`{"email":"${EMAIL}"}`, loop, "north");
  expect(refund).toHaveBeenCalledExactlyOnceWith({ email: EMAIL, amount: 5 }, loop, "north");
  expectNoPersonalData([server.bodies, loop.messages.slice(1)]);
});

test("in runTools a function's error ends the run, as it does unguarded, and the provider never sees it", async () => {
  const { client, server } = await scene([{ calls: [lookUpCall] }, DONE]);
  const tools = [runnable("look_up", () => Promise.reject(new Error(`No ${EMAIL}`)))];
  await expect(client.chat.completions.runTools({ ...chat(), tools }).done()).rejects.toThrow(`No ${EMAIL}`);
  expect(server.bodies).toHaveLength(1);
});

test("arguments that the schema refuses spend nothing, and the model is told", async () => {
  const invalid = { ...refundCall(550, "a"), args: { email: TOKEN, amount: 550, currency: 1 } };
  const { client, server, tools, ran } = await scene([
    { calls: [invalid] },
    { calls: [refundCall(550)] },
    DONE,
  ]);
  const parameters = z.object({ email: z.email(), amount: z.number(), currency: z.string().nullish() });
  const refund = runnable("refund", tools.refund, (text) => parameters.parse(JSON.parse(text)));
  await client.chat.completions.runTools({ ...chat(), tools: [refund] }).done();
  expect(server.bodies[1]).toContain("expected string");
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 550 }]]);
  expectNoPersonalData(server.bodies);
});

test("a call that waits for approval holds back the others in its reply, and all run on resuming", async () => {
  const { client, runner, tools, ran } = await scene([{ calls: [lookUpCall, refundCall(777)] }]);
  const parameters = z.object({ email: z.string(), amount: z.number() });
  const loop = client.chat.completions.runTools({
    ...chat(),
    tools: [
      runnable("look_up", tools.look_up),
      zodFunction({ name: "refund", parameters, function: tools.refund }),
    ],
  });
  const error = await loop.done().catch((thrown) => thrown);
  expect(error.code).toBe("confirmation");
  expect(ran).toEqual([]);
  await runner.approve(error.request.id, {}, CONTEXT);
  const results = await guardTools(client, tools)(loop.messages.at(-1) as never);
  expect(results).toMatchObject([{ tool_call_id: "call_look_up" }, { tool_call_id: "call_refund" }]);
  expect(ran.map(([name]) => name).sort()).toEqual(["look_up", "refund"]);
});

test("a call that no guarded tool will run is checked before the reply is returned", async () => {
  const calls = [refundCall(5)];
  const { client } = await scene([{ calls }, { calls: [refundCall(5, "b")] }]);
  const revealed = JSON.stringify({ email: EMAIL, amount: 5 });
  const { choices } = await client.chat.completions.create(chat());
  expect(choices[0]?.message.tool_calls).toMatchObject([
    { id: "call_refund", function: { arguments: revealed } },
  ]);
  const { output } = await client.responses.stream({ model, input: ASK }).finalResponse();
  expect(output).toMatchObject([{ call_id: "b", arguments: revealed }]);
});

test("a blocked call that no guarded tool will run throws, and nothing of it is streamed", async () => {
  const { client } = await scene(Array(3).fill({ calls: [refundCall(5000)] }));
  const blocked = { name: "GuardrailError", stage: "toolCall", guard: "toolParams" };
  await expect(client.responses.create({ model, input: ASK })).rejects.toMatchObject(blocked);
  const shown: unknown[] = [];
  const show = (event: unknown) => void shown.push(event);
  await expect(all(client.chat.completions.stream(chat()).on("chunk", show))).rejects.toMatchObject(blocked);
  await expect(all(client.responses.stream({ model, input: ASK }).on("event", show))).rejects.toMatchObject(
    blocked,
  );
  expect(JSON.stringify(shown)).not.toContain("refund");
});

test("a reply that is thrown away spends no budget", async () => {
  const { client } = await scene([
    { text: FORBIDDEN, calls: [refundCall(550, "a")] },
    { calls: [refundCall(550, "b"), refundCall(5000, "c")] },
    { calls: [refundCall(550, "d")] },
    { calls: [refundCall(550, "e")] },
  ]);
  const outcomes: unknown[] = [];
  for (let turn = 0; turn < 4; turn++) {
    outcomes.push(
      await client.chat.completions.create(chat()).then(
        () => "handed out",
        ({ guard }) => guard,
      ),
    );
  }
  expect(outcomes).toEqual(["blockedText", "toolParams", "handed out", "toolBudget"]);
});

test("guardTools answers every call, even one that it cannot run", async () => {
  const { client, tools, ran } = await scene();
  const runCalls = guardTools(client, { ...tools, note: (text: string) => `${text} ${CARD}` });
  const results = await runCalls([
    { type: "function_call", call_id: "a", name: "constructor", arguments: "{}" },
    { type: "function_call", call_id: "b", name: "refund", arguments: "{" },
    { type: "custom_tool_call", call_id: "c", name: "note", input: "Card" },
  ]);
  expect(results).toEqual([
    { type: "function_call_output", call_id: "a", output: "There is no tool of this name." },
    { type: "function_call_output", call_id: "b", output: expect.stringContaining("did not run") },
    { type: "custom_tool_call_output", call_id: "c", output: "Card [CREDIT_CARD_1]" },
  ]);
  expect(ran).toEqual([]);
});

test("wrong arguments to guardTools give a clear error", async () => {
  const { client, plain, tools } = await scene();
  expect(() => guardTools(plain, tools)).toThrow("a client that withGuards has made");
  expect(() => guardTools(client, [tools.refund] as never)).toThrow("functions by name");
  await expect(guardTools(client, tools)({ choices: [] } as never)).rejects.toThrow(
    "the assistant's message",
  );
});
