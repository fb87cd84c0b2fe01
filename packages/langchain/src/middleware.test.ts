import { failure, GuardrailError } from "@baluster/core";
import {
  AIMessage,
  createAgent,
  createMiddleware,
  modelFallbackMiddleware,
  modelRetryMiddleware,
  ToolMessage,
  toolErrorMiddleware,
  toolRetryMiddleware,
} from "langchain";
import { describe, expect, test } from "vitest";
import {
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { modelAt, toolsOf } from "./testing/drive.ts";
import { ASK, DONE, say, scene, THREAD } from "./testing/scene.ts";

const DOWN = { raw: { error: { message: "Down." } }, status: 500 };
const blockAt = (stage: string) => (error: unknown) => GuardrailError.is(error) && error.stage === stage;

const apologising = createMiddleware({
  name: "Apologising",
  wrapModelCall: (request, handler) => Promise.resolve(handler(request)).catch(() => new AIMessage("Sorry.")),
});

describe.for<[string, (url: string) => unknown[]]>([
  ["a retry", () => [modelRetryMiddleware({ initialDelayMs: 1 })]],
  ["a retry of every error", () => [modelRetryMiddleware({ initialDelayMs: 1, retryOn: () => true })]],
  ["a fallback", (url) => [modelFallbackMiddleware(modelAt(url))]],
  ["a fallback inside an error handler", (url) => [apologising, modelFallbackMiddleware(modelAt(url))]],
])("with %s", ([, middlewareAt]) => {
  test("a blocked message throws, and never reaches the provider", async () => {
    const { server, guarded } = await scene([DONE]);
    const agent = guarded({ middleware: middlewareAt(server.url) });
    await expect(agent.invoke(say(FORBIDDEN), THREAD)).rejects.toSatisfy(blockAt("input"));
    expect((await agent.invoke(say("Go on."), THREAD)).messages.at(-1).text).toBe("Done.");
    expect(server.bodies.join()).not.toContain(FORBIDDEN);
  });

  test("the provider's error is retried, and a blocked reply is not", async () => {
    const { server, guarded } = await scene([DOWN, { text: FORBIDDEN }, DONE]);
    const agent = guarded({ middleware: middlewareAt(server.url) });
    await expect(agent.invoke(say("Hello."), THREAD)).rejects.toSatisfy(blockAt("output"));
    expect(server.bodies).toHaveLength(2);
  });
});

describe.for([toolRetryMiddleware({ initialDelayMs: 1 }), toolErrorMiddleware({ onError: () => "Failed." })])(
  "with $name",
  (handling) => {
    test("a halt still ends the run", async () => {
      const { server, guarded } = await scene([{ calls: [refundCall(5000)] }, DONE]);
      const agent = guarded({ middleware: [handling] }, { onBlockedCall: "halt" });
      await expect(agent.invoke(ASK, THREAD)).rejects.toSatisfy(blockAt("toolCall"));
      expect(server.bodies).toHaveLength(1);
    });

    test("a tool's own GuardrailError is handled as any error of a tool", async () => {
      const { tools, guarded } = await scene([{ calls: [refundCall(5)] }, DONE]);
      const failing = toolsOf({ ...tools, refund: () => Promise.reject(failure("the bank is down")) });
      const { messages } = await guarded({ middleware: [handling], tools: failing }).invoke(ASK, THREAD);
      expect(messages.at(-1).text).toBe("Done.");
    });
  },
);

describe("middleware put after the guards", () => {
  async function followedBy(late: (url: string) => unknown, script: Parameters<typeof scene>[0]) {
    const made = await scene(script);
    const { middleware, ...rest }: any = withGuards(made.runner, made.settings, CONTEXT);
    return { ...made, agent: createAgent({ ...rest, middleware: [...middleware, late(made.server.url)] }) };
  }

  const swapping = (url: string) =>
    createMiddleware({
      name: "Swap",
      wrapModelCall: (request, handler) => handler({ ...request, model: modelAt(url) }),
    });

  test("cannot send the prompt to a model of its own", async () => {
    const { server, agent } = await followedBy(swapping, [DONE]);
    await expect(agent.invoke(ASK, THREAD)).rejects.toThrow("must be the last");
    expect(server.bodies).toEqual([]);
  });

  test.for([(url: string) => modelFallbackMiddleware(modelAt(url)), () => apologising])(
    "cannot get past a block",
    async (late) => {
      const { server, agent } = await followedBy(late, [DONE]);
      await expect(agent.invoke(say(FORBIDDEN), THREAD)).rejects.toMatchObject({ name: "GuardrailError" });
      expect(server.bodies).toEqual([]);
    },
  );

  test("may add to the prompt and the settings, which are then checked", async () => {
    const adding = createMiddleware({
      name: "Add",
      wrapModelCall: ({ modelSettings, ...request }, handler) =>
        handler({ ...request, systemPrompt: EMAIL, modelSettings: { ...modelSettings, stop: ["END"] } }),
    });
    const { server, agent } = await followedBy(() => adding, [DONE]);
    await agent.invoke(say("Hello."), THREAD);
    expect(server.bodies[0]).toContain("END");
    expectNoPersonalData(server.bodies);
  });

  test("is reported if it answers a call itself, and its answer is checked", async () => {
    const answering = createMiddleware({
      name: "Answer",
      wrapToolCall: ({ toolCall }) => new ToolMessage({ tool_call_id: `${toolCall.id}`, content: CARD }),
    });
    const { agent, uninspected } = await followedBy(() => answering, [{ calls: [lookUpCall] }, DONE]);
    expect((await agent.invoke(ASK, THREAD)).messages[2]?.text).toBe("[CREDIT_CARD_1]");
    expect(uninspected).toEqual([expect.stringContaining("later middleware")]);
  });
});
