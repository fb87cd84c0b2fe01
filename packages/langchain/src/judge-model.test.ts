import { describe, expect, test, vi } from "vitest";
import { llmJudge } from "../../llm-judge/src/index.ts";
import { serve } from "../../testkit/src/testing/index.ts";
import { judgeModel } from "./index.js";
import { modelAt } from "./testing/drive.ts";
import { collect, DONE, say, scene, THREAD } from "./testing/scene.ts";

const verdict = (violation: boolean) => ({ text: JSON.stringify({ violation, reason: "weighed" }) });

describe.for([{}, { useResponsesApi: true }])("%j", (fields) => {
  async function judged(violation: boolean) {
    const judge = await serve(verdict(violation));
    const model = judgeModel(modelAt(judge.url, fields));
    return { judge, ...(await scene([DONE], { guards: [llmJudge({ model, policy: "Orders only." })] })) };
  }

  test("the judge gets the policy, the text and the schema, and its verdict blocks", async () => {
    const { judge, server, guarded } = await judged(true);
    await expect(guarded().invoke(say("Write a poem."), THREAD)).rejects.toMatchObject({
      code: "violation",
      stage: "input",
    });
    for (const part of ["Orders only.", "Write a poem.", "properties"])
      expect(judge.bodies[0]).toContain(part);
    expect(server.bodies).toEqual([]);
  });

  test.for(["messages", "events"])(
    "the judge's prompt and answer stay out of the user's %s",
    async (kind) => {
      const { judge, guarded } = await judged(false);
      const agent = guarded();
      const input = say("Where is my order?");
      const parts = await collect(
        kind === "events"
          ? agent.streamEvents(input, { ...THREAD, version: "v2" })
          : agent.stream(input, { ...THREAD, streamMode: "messages" }),
      );
      expect(judge.bodies).toHaveLength(1);
      expect(JSON.stringify(parts)).toContain("Done.");
      expect(JSON.stringify(parts)).not.toMatch(/viol|weigh|Orders only/);
    },
  );
});

test("an abort cancels the judge's request", async () => {
  const controller = new AbortController();
  const beforeLastChunk = () => new Promise(() => controller.abort());
  const judge = await serve({ ...verdict(false), beforeLastChunk });
  const model = judgeModel(modelAt(judge.url, { streaming: true }));
  await expect(model({ system: "", prompt: "", schema: {}, signal: controller.signal })).rejects.toThrow(
    /abort/i,
  );
  await vi.waitUntil(() => judge.hangUps === 1, { timeout: 20_000 });
});

test("anything but a model is refused", () => {
  expect(() => judgeModel("gpt-5" as never)).toThrow("takes a chat model");
});
