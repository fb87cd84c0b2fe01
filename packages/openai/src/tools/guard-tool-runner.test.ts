import { ResponsesToolRunner, ResponsesToolRunnerError } from "openai/helpers/responses-tool-runner";
import { expect, test } from "vitest";
import { EMAIL, expectNoPersonalData, FORBIDDEN, refundCall } from "../../../testkit/src/testing/index.ts";
import { guardToolRunner } from "../index.js";
import { ASK, DONE, model, scene } from "../testing/scene.ts";

function toolRunner(refund: (args: any) => Promise<object>) {
  const tool = { type: "function", name: "refund", strict: false, parameters: {} } as const;
  const execute = async (args: object) => JSON.stringify(await refund(args));
  return guardToolRunner(new ResponsesToolRunner({ functions: [{ tool, execute }] }));
}

test.each([false, true])(
  "a function gets the real address, and the provider its token (stream: %s)",
  async (stream) => {
    const { client, server, tools, ran } = await scene([{ calls: [refundCall(5)] }, DONE]);
    const response = await toolRunner(tools.refund).run(client, { model, input: ASK }, { stream });
    expect(response.output_text).toBe("Done.");
    expect(ran).toEqual([["refund", { email: EMAIL, amount: 5 }]]);
    expectNoPersonalData(server.bodies);
  },
);

test.each([false, true])("a block at any stage is the guard's own error (stream: %s)", async (stream) => {
  const { client, tools, ran } = await scene([{ text: FORBIDDEN }, { calls: [refundCall(5000)] }]);
  const runner = toolRunner(tools.refund);
  for (const [input, stage] of [
    [FORBIDDEN, "input"],
    [ASK, "output"],
    [ASK, "toolCall"],
  ]) {
    await expect(runner.run(client, { model, input }, { stream })).rejects.toMatchObject({
      name: "GuardrailError",
      stage,
    });
  }
  expect(ran).toEqual([]);
});

test("any other error stays the runner's, and a plain client is refused", async () => {
  const { client, plain } = await scene([{ calls: [refundCall(5)] }]);
  const runner = toolRunner(() => Promise.reject(new Error(EMAIL)));
  await expect(runner.run(client, { model, input: ASK })).rejects.toBeInstanceOf(ResponsesToolRunnerError);
  await expect(runner.run(plain, { model, input: ASK })).rejects.toThrow("a client that withGuards has made");
  expect(() => guardToolRunner({} as never)).toThrow("takes a ResponsesToolRunner");
});
