import { createRunner } from "@baluster/core";
import { RequestContext } from "@mastra/core/request-context";
import { Memory } from "@mastra/memory";
import { expect, test } from "vitest";
import * as z from "zod";
import { pii } from "../../pii/src/index.ts";
import {
  CARD,
  CONTEXT,
  DONE,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { guardEmbedder, guardModel } from "./index.js";
import { ASK, refunded, scene } from "./testing/scene.ts";

const inThread = (resource: string) => ({ memory: { resource, thread: `thread of ${resource}` } });

test("one agent keeps each thread's tokens apart, with no context given", async () => {
  const echo = { text: `You are ${TOKEN}.` };
  const { guard, storage, server } = await scene([echo, echo, echo]);
  const agent = guard({ memory: new Memory({ storage }) }, {}, {});
  const replies = await Promise.all([
    agent.generate(ASK, inThread("jane")),
    agent.generate("I am ada@example.com.", inThread("ada")),
  ]);
  expect(replies.map(({ text }) => text)).toEqual([`You are ${EMAIL}.`, "You are ada@example.com."]);
  expect((await agent.generate("Who am I?", inThread("jane"))).text).toBe(`You are ${EMAIL}.`);
  expect(server.bodies[2]).toContain(`I am ${TOKEN}`);
  expect(server.bodies.join()).not.toContain("@example");
});

test("a function makes each request's context", async () => {
  const turns = [1, 2, 3].flatMap((turn) => [{ calls: [refundCall(550, `call_${turn}`)] }, DONE]);
  const { guard, ran } = await scene(turns);
  const agent = guard({}, {}, async ({ requestContext }) => ({
    userId: requestContext.get("user"),
    conversationId: `chat of ${requestContext.get("user")}`,
  }));
  const counts: number[] = [];
  for (const user of ["jane", "jane", "ada"]) {
    await agent.generate(ASK, { requestContext: new RequestContext([["user", user]]) });
    counts.push(ran.length);
  }
  expect(counts).toEqual([1, 1, 2]);
});

test.for(["generate", "stream"] as const)(
  "a thread goes on after %s was blocked, and keeps nothing that guards removed from a reply",
  async (method) => {
    const { guard, storage, server } = await scene([
      { text: `It is ${FORBIDDEN}.` },
      { calls: [lookUpCall] },
      { text: CARD },
      DONE,
    ]);
    const memory = new Memory({ storage });
    const agent = guard({ memory }, {}, {});
    async function say(text: string) {
      try {
        return await (await agent[method](text, inThread("jane"))).text;
      } catch (error) {
        return error.stage;
      }
    }
    const said = [await say(FORBIDDEN), await say("What is it?"), await say(ASK), await say("Thanks.")];
    expect(said).toEqual(["input", "output", "[CREDIT_CARD_1]", "Done."]);
    expect(server.bodies.join()).not.toContain(FORBIDDEN);
    const { messages } = await memory.recall({ threadId: "thread of jane" });
    const replies = messages.filter(({ role }) => role === "assistant");
    expect(JSON.stringify(replies)).toContain("[PHONE_NUMBER_1]");
    expect(JSON.stringify(replies)).not.toContain("nightjar");
    expectNoPersonalData([replies, server.bodies]);
  },
);

test("a paused run resumes in its thread", async () => {
  const { guard, storage, ran } = await scene([{ calls: [refundCall(777)] }, DONE]);
  const agent = guard({ memory: new Memory({ storage }) }, {}, {});
  const { runId } = await agent.generate(ASK, inThread("jane"));
  expect([(await agent.approveToolCallGenerate({ runId })).text, ran]).toEqual(["Done.", refunded(777)]);
});

test("a thread's title and working memory are made under guards", async () => {
  const note = { id: "w", name: "updateWorkingMemory", args: { memory: `Address: ${TOKEN}` } };
  const { guard, storage, server, uninspected } = await scene([
    { calls: [note] },
    DONE,
    { text: `Card ${CARD}` },
  ]);
  const memory = new Memory({ storage, options: { generateTitle: true, workingMemory: { enabled: true } } });
  await guard({ memory }, {}, {}).generate(ASK, inThread("jane"));
  const title = async () => (await memory.getThreadById({ threadId: "thread of jane" }))?.title;
  await expect.poll(title).toBe("Card [CREDIT_CARD_1]");
  expect(await memory.getWorkingMemory({ threadId: "thread of jane", resourceId: "jane" })).toBe(
    note.args.memory,
  );
  expect(uninspected).toEqual([]);
  expectNoPersonalData(server.bodies);
});

test("a model outside the loop is reported, unless it has guards", async () => {
  const { guard, model, runner, storage, uninspected } = await scene([
    DONE,
    { text: JSON.stringify({ card: CARD }) },
  ]);
  const schema = z.object({ card: z.string() });
  const agent = guard({}, { onUninspected: "block" });
  await expect(agent.generate(ASK, { structuredOutput: { schema, model } })).rejects.toThrow(
    "structuredOutput",
  );
  const { object } = await agent.generate(ASK, {
    structuredOutput: { schema, model: await guardModel(runner, model, CONTEXT) },
  });
  expect(object).toEqual({ card: "[CREDIT_CARD_1]" });
  for (const options of [{ generateTitle: { model } }, { observationalMemory: { model } }]) {
    const remembering = guard({ memory: new Memory({ storage, options }) }, { onUninspected: "block" });
    await expect(remembering.generate(ASK, inThread("jane"))).rejects.toThrow(Object.keys(options)[0]);
  }
  expect(uninspected).toHaveLength(3);
});

test("semantic recall is reported, and its embedder can be guarded", async () => {
  const { guard, storage, uninspected } = await scene([DONE, DONE]);
  const embedded: string[] = [];
  const embedder: any = {
    specificationVersion: "v2",
    provider: "scripted",
    modelId: "embedder",
    maxEmbeddingsPerCall: 9,
    async doEmbed({ values }) {
      embedded.push(...values);
      return { embeddings: values.map(() => [1, 0]) };
    },
  };
  const vector: any = {
    id: "none",
    createIndex: async () => {},
    upsert: async () => [],
    query: async () => [],
    listIndexes: async () => [],
  };
  const ask = (embedder, user: string) =>
    guard({ memory: new Memory({ storage, vector, embedder, options: { semanticRecall: true } }) }).generate(
      ASK,
      inThread(user),
    );
  await ask(guardEmbedder(createRunner({ guards: [pii()] }), embedder), "jane");
  expect([embedded.join(), uninspected]).toEqual([expect.stringContaining("[EMAIL_ADDRESS]"), []]);
  expectNoPersonalData(embedded);
  await ask(embedder, "ada");
  expect(uninspected).toEqual(["guards cannot inspect what Mastra sends to the embedder of semanticRecall"]);
});
