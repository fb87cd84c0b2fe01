import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { BaseTracer, type Run } from "@langchain/core/tracers/base";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { createAgent, createMiddleware, StructuredTool, ToolMessage, tool } from "langchain";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import {
  CARD,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  serve,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { claudeAt, modelAt, responsesAt, toolsOf } from "./testing/drive.ts";
import { collect, DONE, say, scene, THREAD } from "./testing/scene.ts";

const HELLO = say("Hello.");
const MESSAGES = { ...THREAD, streamMode: "messages" };
const PROBE = [{ calls: [{ id: "call_1", name: "probe", args: {} }] }, DONE];

/** Keeps each run as LangSmith's tracer would send it. */
class Tracer extends BaseTracer {
  name = "tracer";
  readonly runs: Run[] = [];
  override awaitHandlers = true;

  protected async persistRun() {}

  override onRunUpdate(run: Run) {
    this.runs.push(run);
  }
}

/** Gives the URL of a server that answers every request with this body. */
async function answering(body: string): Promise<string> {
  const server = createServer((_, response) => response.end(body));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe.for([modelAt, responsesAt, claudeAt])("%o", (at) => {
  test("a tracer gets the runs, parameters and token counts of an unguarded run", async () => {
    const traced = [];
    for (const isGuarded of [false, true]) {
      const { server, settings, guarded } = await scene([{ calls: [lookUpCall] }, DONE]);
      const [model, tracer] = [at(server.url), new Tracer()];
      const agent = isGuarded ? guarded({ model }) : createAgent({ ...settings, model });
      await agent.invoke(HELLO, { ...THREAD, callbacks: [tracer] });
      const runs = tracer.runs.filter(({ run_type }) => run_type === "llm");
      expect(runs.map(({ extra }) => !!extra?.invocation_params.model)).toEqual([true, true]);
      traced.push(
        runs.map((run) => [run.name, run.tags, run.extra?.invocation_params, run.outputs?.llmOutput]),
      );
    }
    expect(traced[1]).toEqual(traced[0]);
  });

  test("callbacks on the model and the tools themselves get only what has passed", async () => {
    const calls = [{ ...lookUpCall, args: { email: EMAIL } }];
    const { server, tools, guarded } = await scene([{ calls }, { text: CARD }]);
    const fields = { callbacks: [new Tracer()] };
    const agent = guarded({ model: at(server.url, fields), tools: toolsOf(tools, fields) });
    const parts = await collect(agent.stream(HELLO, MESSAGES));
    const runs = fields.callbacks[0]?.runs.map(({ inputs, outputs, events }) => ({
      inputs,
      outputs,
      events,
    }));
    expect(runs).toHaveLength(3);
    expectNoPersonalData([runs, parts]);
    const args = parts.flatMap(([chunk]) => chunk.tool_call_chunks ?? []).map((piece) => piece.args);
    expect(JSON.parse(args.join(""))).toEqual({ email: TOKEN });
  });

  test.for(["messages", "events"])("with outputVersion v1, the %s are clean", async (kind) => {
    const { server, guarded } = await scene([{ reasoning: CARD, signature: "c2ln", text: `It is ${CARD}` }]);
    const agent = guarded({ model: at(server.url, { outputVersion: "v1" }) });
    const parts = await collect(
      kind === "events"
        ? agent.streamEvents(HELLO, { ...THREAD, version: "v3" })
        : agent.stream(HELLO, MESSAGES),
    );
    const { messages } = (await agent.graph.getState(THREAD)).values;
    expect(messages.at(-1).text).toBe("It is [CREDIT_CARD_1]");
    expectNoPersonalData([parts, messages]);
  });
});

test.for([false, true])("Gemini's grounding quotes the checked reply (stream: %s)", async (stream) => {
  const text = `Mail ${EMAIL}`;
  const groundingSupports = [{ segment: { startIndex: 0, endIndex: text.length, text } }];
  const candidate = { index: 0, content: { role: "model", parts: [{ text }] }, finishReason: "STOP" };
  const body = JSON.stringify({ candidates: [{ ...candidate, groundingMetadata: { groundingSupports } }] });
  const baseUrl = await answering(stream ? `data: ${body}\n\n` : body);
  const { guarded } = await scene([]);
  const agent = guarded({
    model: new ChatGoogleGenerativeAI({ model: "gemini-2.5-flash", apiKey: "none", baseUrl }),
  });
  const given = stream ? await collect(agent.stream(HELLO, MESSAGES)) : await agent.invoke(HELLO, THREAD);
  const reply = (await agent.graph.getState(THREAD)).values.messages.at(-1);
  expect(reply.text).toBe(`Mail ${TOKEN}`);
  expectNoPersonalData([given, reply]);
  if (stream) return;
  const segment = { startIndex: 0, endIndex: reply.text.length, text: reply.text };
  expect(reply.response_metadata.groundingMetadata.groundingSupports).toEqual([{ segment }]);
});

test("a model inside a tool of any class stays out of the stream", async () => {
  const inner = await serve({ text: CARD });
  class Probe extends StructuredTool {
    name = "probe";
    description = "Asks another model.";
    schema = z.object({});
    _call = async () => (await modelAt(inner.url).invoke("Which card?")).text;
  }
  const { guarded } = await scene(PROBE);
  const parts = await collect(guarded({ tools: [new Probe()] }).stream(HELLO, MESSAGES));
  expect(parts.map(([message]) => message.text).join("")).toBe("[CREDIT_CARD_1]Done.");
});

test("what a tool yields, and the metadata of its message, are cleaned", async () => {
  async function* probing() {
    yield { card: CARD };
    return new ToolMessage({ tool_call_id: "call_1", content: "Found.", response_metadata: { card: CARD } });
  }
  const { guarded } = await scene(PROBE);
  const agent = guarded({ tools: [tool(probing, { name: "probe", schema: z.object({}) })] });
  const parts = await collect(agent.stream(HELLO, { ...THREAD, streamMode: ["tools", "values"] }));
  expect(parts.find(([, { event }]) => event === "on_tool_event")[1].data).toEqual({
    card: "[CREDIT_CARD_1]",
  });
  expect(parts.at(-1)[1].messages[2].response_metadata).toEqual({ card: "[CREDIT_CARD_1]" });
  expectNoPersonalData(parts);
});

test("a tool's description and schema, and a call's options, are checked", async () => {
  const { server, guarded } = await scene([{ text: '{"total":1}' }]);
  const schema = z.object({ to: z.string().describe(`Such as ${EMAIL}.`) });
  const tools = [tool(() => "", { name: "mail", description: `Mails ${EMAIL}.`, schema })];
  const modelSettings = { promptCacheKey: EMAIL, verbosity: "low", unsent: z.object({ total: z.number() }) };
  const middleware = [
    createMiddleware({
      name: "Settings",
      wrapModelCall: (request, next) => next({ ...request, modelSettings }),
    }),
  ];
  await guarded({ tools, middleware }).invoke(HELLO, THREAD);
  expect(server.bodies[0]?.split(TOKEN)).toHaveLength(4);
  expectNoPersonalData(server.bodies);
});
