import { run, shellTool } from "@openai/agents";
import { describe, expect, test, vi } from "vitest";
import {
  all,
  CARD,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { chatModel, responsesModel } from "./testing/drive.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

describe.for([chatModel, responsesModel])("%o", (modelAt) => {
  test("reasoning still streams in the raw events, clean", async () => {
    const { server, plain, guard } = await scene([{ reasoning: `They paid with ${CARD}`, text: "Done." }]);
    let reasoning = "";
    for await (const event of await run(guard(plain({ model: modelAt(server.url) })), "Hello.", {
      stream: true,
    })) {
      if (event.type !== "raw_model_stream_event" || event.data.type !== "model") continue;
      const { type, delta, choices } = event.data.event;
      reasoning += (type?.includes("reasoning") ? delta : choices?.[0]?.delta.reasoning_content) ?? "";
    }
    expect(reasoning).toBe("They paid with [CREDIT_CARD_1]");
  });

  test("text beside a tool call is clean in the text stream", async () => {
    const { server, plain, guard } = await scene([{ text: `Checking ${CARD}`, calls: [lookUpCall] }, DONE]);
    const result = await run(guard(plain({ model: modelAt(server.url) })), ASK, { stream: true });
    let text = "";
    for await (const piece of result.toTextStream()) text += piece;
    expect(text).toBe("Checking [CREDIT_CARD_1]Done.");
  });

  test("a refusal is cleaned", async () => {
    const { server, plain, guard } = await scene([{ refusal: `Not with ${CARD}.` }]);
    await expect(run(guard(plain({ model: modelAt(server.url) })), "Hello.")).rejects.toThrow(
      "Not with [CREDIT_CARD_1].",
    );
  });

  test("ids and usage are those of the unguarded run", async () => {
    const outcomes = [];
    for (const guarded of [false, true]) {
      const { server, plain, guard } = await scene([DONE]);
      const agent = plain({ model: modelAt(server.url) });
      const { lastResponseId, rawResponses, state } = await run(guarded ? guard(agent) : agent, "Hello.");
      outcomes.push([
        lastResponseId,
        rawResponses[0]?.requestId,
        rawResponses[0]?.output[0]?.id,
        state.usage,
      ]);
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
  });
});

test("a value split over parts, citations and log probabilities do not leak", async () => {
  const annotations = [{ type: "url_citation", url: "https://example.com", title: `Card ${CARD}` }];
  const content = [
    { type: "output_text", text: CARD.slice(0, 9), annotations, logprobs: [{ token: "4111" }] },
    { type: "output_text", text: CARD.slice(9), annotations: [] },
  ];
  const output = [{ id: "msg_1", type: "message", role: "assistant", status: "completed", content }];
  const { guard } = await scene([{ raw: { id: "resp_1", object: "response", status: "completed", output } }]);
  const result = await run(guard(), "Hello.");
  expect(result.finalOutput).toBe("[CREDIT_CARD_1]");
  expectNoPersonalData([result.history, result.rawResponses]);
});

test.for([chatModel, responsesModel])(
  "a call's arguments are clean in the raw events of %o",
  async (modelAt) => {
    const calls = [{ ...lookUpCall, args: { email: EMAIL } }];
    const { server, plain, guard } = await scene([{ calls }, DONE]);
    let streamed = "";
    for await (const event of await run(guard(plain({ model: modelAt(server.url) })), "Hello.", {
      stream: true,
    })) {
      const { type, delta, choices } = Object(event).data?.event ?? {};
      streamed +=
        (type?.includes("arguments") ? delta : choices?.[0]?.delta.tool_calls?.[0].function.arguments) ?? "";
    }
    expect(JSON.parse(streamed)).toEqual({ email: TOKEN });
  },
);

describe("a model of another provider", () => {
  const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };
  const streaming = (deltas: string[], ...texts: string[]): any => ({
    async *getStreamedResponse() {
      for (const delta of deltas) {
        yield { type: "model", event: { type: "text-delta", delta } };
        yield { type: "output_text_delta", delta };
      }
      const content = texts.map((text) => ({ type: "output_text", text }));
      const output = [{ type: "message", role: "assistant", status: "completed", content }];
      yield { type: "response_done", response: { id: "resp_1", usage, output } };
    },
  });
  const halves = [CARD.slice(0, 9), CARD.slice(9)];

  test.for([
    ["the text that it gives whole", streaming(halves, CARD)],
    ["a text that it gives in other parts", streaming(halves, CARD.slice(0, 5), CARD.slice(5))],
    ["nothing", streaming([], ...halves)],
  ])("leaks nothing if it streams %s", async ([, model]) => {
    const { plain, guard } = await scene([]);
    const result = await run(guard(plain({ model })), "Hello.", { stream: true });
    const events = await all(result);
    expect(result.finalOutput).toBe("[CREDIT_CARD_1]");
    expectNoPersonalData([events, result.rawResponses]);
  });
});

test("a command that the application runs is reported, and not rewritten", async () => {
  const action = { commands: [`mail ${EMAIL}`] };
  const output = [{ type: "shell_call", id: "sh_1", call_id: "call_1", status: "completed", action }];
  const { plain, guard, uninspected } = await scene([
    { raw: { id: "resp_1", status: "completed", output } },
    DONE,
  ]);
  const shell = { run: vi.fn(async (_: object) => ({ output: [] })) };
  await run(guard(plain({ tools: [shellTool({ shell })] })), "Hello.");
  expect(shell.run.mock.calls[0]?.[0]).toEqual(action);
  expect(uninspected).toContain("guards cannot inspect an item of type shell_call");
});
