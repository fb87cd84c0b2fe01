import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { createRunner } from "@baluster/core";
import { pii } from "@baluster/pii";
import { expect, onTestFinished, test } from "vitest";
import { recognitionService } from "./recognition-service.ts";

const context = { conversationId: "chat" };

function recognise(texts: string[], response: ServerResponse) {
  const entitiesIn = (text: string) =>
    Array.from(text.matchAll(/Wren Tal/g), ({ index }) => {
      const start = [...text.slice(0, index)].length;
      return { entity_type: "PERSON", start, end: start + 8 };
    });
  response.end(JSON.stringify(texts.map(entitiesIn)));
}

async function setUp(answer = recognise, timeoutMs = 60_000) {
  const requests: string[][] = [];
  const server = createServer(async (request, response) => {
    const { texts } = (await json(request)) as any;
    requests.push(texts);
    answer(texts, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const detectors = [recognitionService(`http://127.0.0.1:${(server.address() as any).port}`)];
  const guard = pii({ detectors, timeoutMs, replacement: "token", reveal: { output: "own" } });
  return { requests, runner: createRunner({ guards: [guard] }) };
}

test("a history costs one request, the model sees tokens, and the user reads their name", async () => {
  const { runner, requests } = await setUp();
  const history = (name: string, email: string) => [
    { role: "user", content: `😀 I am ${name}` },
    { role: "assistant", content: "Hello" },
    { role: "user", content: `${name}, ${email}` },
  ];
  expect(await runner.checkInput(history("Wren Tal", "wren@example.com"), context)).toMatchObject({
    value: history("[PERSON_1]", "[EMAIL_ADDRESS_1]"),
  });
  expect(requests).toHaveLength(1);
  expect(await runner.checkOutput("Hello [PERSON_1]", context)).toMatchObject({ value: "Hello Wren Tal" });
});

test("a stream asks once for each line", async () => {
  const { runner, requests } = await setUp();
  let shown = "";
  for await (const text of runner.stream([..."Ask Wren Tal\nor wait"], context)) shown += text;
  expect(shown).toBe("Ask [PERSON_1]\nor wait");
  expect(requests).toEqual([["Ask Wren Tal\n"], ["or wait"]]);
});

test("a service that fails, or does not answer, blocks", async () => {
  for (const { runner } of [
    await setUp((_, response) => response.writeHead(503).end()),
    await setUp(() => {}, 50),
  ]) {
    expect(await runner.checkInput("I am Wren Tal", context)).toMatchObject({
      action: "block",
      code: "failure",
    });
  }
});
