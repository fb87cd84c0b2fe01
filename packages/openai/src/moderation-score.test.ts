import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createRunner } from "@baluster/core";
import OpenAI, { APIUserAbortError } from "openai";
import { expect, onTestFinished, test } from "vitest";
import { classifier } from "../../classifier/src/index.ts";
import { moderationScore, withGuards } from "./index.js";

const resultFor = (text: string) => ({
  flagged: false,
  category_scores: { violence: text.includes("smash") ? 0.9 : 0.01, "self-harm/intent": 0.02, illicit: null },
});

/** A moderations endpoint on loopback, and a real client for it. */
async function endpoint(status = 200, results = (input: string[]): unknown => input.map(resultFor)) {
  const requests: unknown[] = [];
  const server = createServer(async (request, response) => {
    const body: any = await json(request);
    requests.push({ url: request.url, ...body });
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify({ id: "modr-1", model: body.model, results: results(body.input) }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const baseURL = `http://127.0.0.1:${(server.address() as any).port}/v1`;
  return { requests, client: new OpenAI({ baseURL, apiKey: "none", maxRetries: 0 }) };
}

const check = (client: OpenAI, text: string) =>
  createRunner({ guards: [classifier({ score: moderationScore(client) })] }).checkInput(text);

test("a text's windows go in one request, and their categories decide", async () => {
  const { client, requests } = await endpoint();
  const text = `${"Hello. ".repeat(300)}I will smash it.`;
  const result = await check(client, text);
  expect(result).toMatchObject({ action: "block", code: "violation" });
  expect(result.trace[0]?.meta?.scores).toEqual({ violence: 0.9, "self-harm/intent": 0.02 });
  expect(requests).toEqual([
    {
      url: "/v1/moderations",
      model: "omni-moderation-latest",
      input: [text.slice(0, 2000), text.slice(1800)],
    },
  ]);
  expect((await check(client, "Hello.")).action).toBe("allow");
});

test.each([
  ["an error", 500, undefined],
  ["no results", 200, () => undefined],
  ["too few results", 200, () => []],
  ["no scores", 200, () => [{ category_scores: {} }]],
])("%s blocks", async (_, status, results) => {
  const { client } = await endpoint(status, results);
  expect(await check(client, "Hello.")).toMatchObject({ action: "block", code: "failure" });
});

test("scoring bypasses a guarded client's guards, and uses the given model", async () => {
  const { client, requests } = await endpoint();
  const guarded = withGuards(createRunner({ guards: [] }), client, {}, { onUninspected: "block" });
  await expect(guarded.moderations.create({ input: "Hello." })).rejects.toThrow();
  await moderationScore(guarded, "pinned")(["Hello."]);
  expect(requests).toMatchObject([{ model: "pinned" }]);
});

test("the guard's signal aborts the request", async () => {
  const { client } = await endpoint();
  const scoring = moderationScore(client)(["Hello."], { signal: AbortSignal.abort() });
  await expect(scoring).rejects.toBeInstanceOf(APIUserAbortError);
});

test("a missing client is refused at once", () => {
  expect(() => moderationScore(undefined as never)).toThrow("takes a client");
});
