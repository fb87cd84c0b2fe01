import { OpenAIProvider, Runner, run, tool, toolSearchTool } from "@openai/agents";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { requiredText } from "../../blocked-text/src/index.ts";
import {
  CARD,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { chatModel, clientAt, responsesModel, toolsOf } from "./testing/drive.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

const finish = async (running: Promise<object>) => Object(await running).completed;

describe.for([true, false])("useResponses: %s", (useResponses) => {
  const settings = [
    undefined,
    { providerData: { reasoning_effort: "high" } },
    { reasoning: { effort: "high" }, temperature: 0 },
    { providerData: { text: { verbosity: "high" } }, text: { verbosity: "high" } },
  ] as const;

  test.for(["gpt-5", "gpt-4.1", ""])(
    "the model named '%s' gets the same request as without guards",
    async (model) => {
      for (const modelSettings of settings) {
        for (const [ofAgent, ofRunner] of [[modelSettings], [undefined, modelSettings]]) {
          const { server, plain, guard } = await scene([DONE, DONE]);
          const modelProvider = new OpenAIProvider({ openAIClient: clientAt(server.url), useResponses });
          const sdk = new Runner({ modelProvider, modelSettings: ofRunner });
          const agent = plain({ model, modelSettings: ofAgent });
          await sdk.run(agent, "Hello.");
          await sdk.run(guard(agent, { modelProvider }), "Hello.");
          const [unguarded, guarded] = server.bodies.map((body) => JSON.parse(body));
          expect(guarded).toEqual(unguarded);
        }
      }
    },
  );
});

describe.for([false, true])("stream: %s", (stream) => {
  test.for([chatModel, responsesModel])("an empty reply is blocked after one call of %o", async (modelAt) => {
    const guards = [requiredText({ patterns: [/Regards/] })];
    const { server, plain, guard } = await scene(Array(10).fill({}), { guards });
    const running = run(guard(plain({ model: modelAt(server.url) })), "Hello.", { stream } as never);
    await expect(finish(running)).rejects.toMatchObject({ name: "GuardrailError", stage: "output" });
    expect(server.bodies).toHaveLength(1);
  });

  test("a retry policy retries the provider's error, and not a block", async () => {
    const down = { raw: { error: { message: "Down." } }, status: 500 };
    const { server, plain, guard } = await scene([down, { text: FORBIDDEN }, DONE]);
    const retry = { maxRetries: 3, backoff: { initialDelayMs: 1 }, policy: () => true };
    const errorHandlers = { default: () => ({ finalOutput: "All is well." }) };
    const running = run(guard(plain({ modelSettings: { retry } })), "Hello.", {
      stream,
      errorHandlers,
    } as never);
    await expect(finish(running)).rejects.toMatchObject({ name: "GuardrailError", stage: "output" });
    expect(server.bodies).toHaveLength(2);
  });
});

test("settings that carry text to the provider are checked", async () => {
  const { server, plain, guard } = await scene([DONE]);
  const providerData = { metadata: { customer: EMAIL }, instructions: `Bill ${CARD}.` };
  const tools = [
    tool({ name: "mail", description: `Mails ${EMAIL}.`, parameters: z.object({}), execute() {} }),
  ];
  await run(guard(plain({ modelSettings: { providerData }, tools })), "Hello.");
  expect(JSON.parse(server.bodies[0] ?? "").metadata).toEqual({ customer: TOKEN });
  expectNoPersonalData(server.bodies);
});

test("a model, a tool and a behaviour that are set on a guarded agent later are guarded", async () => {
  const { server, ran, tools, plain, guard } = await scene([{ calls: [refundCall(5000)] }]);
  const agent = guard(plain({ tools: [] }));
  agent.model = chatModel(server.url);
  agent.tools.push(...toolsOf(tools));
  agent.toolUseBehavior = () => ({ isFinalOutput: true, isInterrupted: undefined, finalOutput: CARD });
  expect((await run(agent, ASK)).finalOutput).toBe("[CREDIT_CARD_1]");
  expect(ran).toEqual([]);
  expectNoPersonalData(server.bodies);
});

test("tools that a search adds in the middle of a run are guarded", async () => {
  const search = {
    type: "tool_search_call",
    id: "ts_1",
    call_id: "call_1",
    execution: "client",
    arguments: {},
  };
  const { server, ran, tools, plain, guard } = await scene([
    { raw: { id: "resp_1", status: "completed", output: [{ ...search, status: "completed" }] } },
    { calls: [refundCall(5000, "call_a"), refundCall(5)] },
    DONE,
  ]);
  const searching = toolSearchTool({ execution: "client", execute: () => toolsOf(tools) });
  await run(guard(plain({ tools: [searching] })), ASK);
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 5 }]]);
  expectNoPersonalData(server.bodies);
});
