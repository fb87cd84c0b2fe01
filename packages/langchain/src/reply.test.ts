import { createAgent, toolStrategy } from "langchain";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { CARD, expectNoPersonalData, lookUpCall } from "../../testkit/src/testing/index.ts";
import { modelAt } from "./testing/drive.ts";
import { collect, DONE, say, scene, THREAD } from "./testing/scene.ts";

const HELLO = say("Hello.");

describe.for([{}, { useResponsesApi: true }])("%j", (fields) => {
  const telling = [
    { text: `Checking ${CARD}`, calls: [{ ...lookUpCall, args: { email: "ada@example.org" } }] },
    { reasoning: `They paid with ${CARD}`, text: `It is ${CARD}` },
  ];

  test.for(["v2", "v3"])("streamEvents %s is clean", async (version) => {
    const { server, guarded } = await scene(telling);
    const agent = guarded({ model: modelAt(server.url, fields) });
    const events = await collect(agent.streamEvents(HELLO, { ...THREAD, version }));
    for (const kept of ["It is [CREDIT_CARD_1]", "gold"]) expect(JSON.stringify(events)).toContain(kept);
    expectNoPersonalData(events);
  });

  test("the text of streamEvents v3 is whole, message by message", async () => {
    const { server, guarded } = await scene(telling);
    const run = await guarded({ model: modelAt(server.url, fields) }).streamEvents(HELLO, {
      ...THREAD,
      version: "v3",
    });
    const texts = [];
    for await (const message of run.messages) texts.push((await collect(message.text)).join(""));
    expect(texts).toEqual(["Checking [CREDIT_CARD_1]", "It is [CREDIT_CARD_1]"]);
  });

  test.for([false, true])("ids and usage are those of the unguarded run (stream: %s)", async (stream) => {
    const outcomes = [];
    for (const isGuarded of [false, true]) {
      const { server, settings, guarded } = await scene([{ calls: [lookUpCall] }, DONE]);
      const model = modelAt(server.url, fields);
      const agent = isGuarded ? guarded({ model }) : createAgent({ ...settings, model });
      await (stream
        ? collect(agent.stream(HELLO, { ...THREAD, streamMode: "messages" }))
        : agent.invoke(HELLO, THREAD));
      const { messages } = (await agent.graph.getState(THREAD)).values;
      outcomes.push(
        messages
          .filter(({ type }: any) => type === "ai")
          .map(({ id, tool_calls, usage_metadata }: any) => [id, tool_calls, usage_metadata]),
      );
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
  });

  test("structured output through a tool is clean, in the stream and in the result", async () => {
    const { server, guarded } = await scene([
      { calls: [{ id: "call_1", name: "Answer", args: { summary: CARD } }] },
    ]);
    const responseFormat = toolStrategy(z.object({ summary: z.string() }).meta({ title: "Answer" }));
    const agent = guarded({ model: modelAt(server.url, fields), responseFormat });
    const parts = await collect(agent.stream(HELLO, { ...THREAD, streamMode: ["messages", "values"] }));
    expect(parts.at(-1)[1].structuredResponse).toEqual({ summary: "[CREDIT_CARD_1]" });
    expectNoPersonalData(parts);
  });

  test("a refusal is cleaned", async () => {
    const { server, guarded } = await scene([
      { refusal: `Not with ${CARD}.` },
      { refusal: `Not with ${CARD}.` },
    ]);
    const agent = guarded({ model: modelAt(server.url, fields) });
    const { messages } = await agent.invoke(HELLO, THREAD);
    expect(messages).toHaveLength(2);
    expectNoPersonalData([
      messages,
      await collect(agent.stream(HELLO, { ...THREAD, streamMode: ["messages", "values"] })),
    ]);
  });
});

test.for([{ disableStreaming: true }, { streaming: true }, { tags: ["nostream"] }])(
  "a model built with %j gives its clean reply once",
  async (fields) => {
    const { server, guarded } = await scene([{ text: `It is ${CARD}` }]);
    const agent = guarded({ model: modelAt(server.url, fields) });
    const parts = await collect(agent.stream(HELLO, { ...THREAD, streamMode: "messages" }));
    expect(parts.map(([message]) => message.text).join("")).toBe("It is [CREDIT_CARD_1]");
  },
);

test("a model with a configuration, and an agent that writes its name inline, are guarded", async () => {
  const { server, guarded } = await scene([{ text: "5555 5555 5555 4444" }]);
  const model = modelAt(server.url).withConfig({ stop: ["END"] });
  const { messages } = await guarded({ model, name: "support", includeAgentName: "inline" }).invoke(
    say(CARD),
    THREAD,
  );
  expect(messages.at(-1).text).toBe("[CREDIT_CARD_2]");
  expect(server.bodies[0]).toContain("END");
  expectNoPersonalData(server.bodies);
});

test("a value split over parts, citations and log probabilities do not leak", async () => {
  const annotations = [{ type: "url_citation", url: "https://example.com", title: `Card ${CARD}` }];
  const content = [
    { type: "output_text", text: CARD.slice(0, 9), annotations, logprobs: [{ token: "4111" }] },
    { type: "output_text", text: CARD.slice(9), annotations: [] },
  ];
  const output = [{ id: "msg_1", type: "message", role: "assistant", status: "completed", content }];
  const { server, guarded } = await scene([
    { raw: { id: "resp_1", object: "response", status: "completed", output } },
  ]);
  const { messages } = await guarded({ model: modelAt(server.url, { useResponsesApi: true }) }).invoke(
    HELLO,
    THREAD,
  );
  expect(messages.at(-1).text).toBe("[CREDIT_CARD_1]");
  expectNoPersonalData(messages);
});
