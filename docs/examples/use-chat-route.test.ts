import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { ConfirmationRequest } from "@baluster/core";
import { AbstractChat, DefaultChatTransport, type UIMessage } from "ai";
import { expect, test } from "vitest";
import {
  CONTEXT,
  DONE,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  refundCall,
  serve,
  type Turn,
  typeErrorsIn,
} from "../../packages/testkit/src/testing/index.ts";
import { chatRoute } from "./use-chat-route.ts";

/** The class behind useChat, with its state in a plain object. */
class Chat extends AbstractChat<UIMessage> {}

async function shop(...script: Turn[]) {
  const server = await serve(...script);
  const refunds: object[] = [];
  const asked: ConfirmationRequest[] = [];
  const responses: string[] = [];
  const route = chatRoute({
    model: createOpenAICompatible({ name: "scripted", baseURL: server.url })("scripted"),
    signIn: async (request) => (request.headers.has("cookie") ? CONTEXT : undefined),
    refund: async (order) => refunds.push(order),
    onConfirmation: (request) => void asked.push(request),
  });
  const post = (init?: RequestInit) => route(new Request(server.url, { method: "POST", ...init }));
  async function fetch(_: unknown, init?: RequestInit) {
    const response = await post(init);
    responses.push(await response.clone().text());
    return response;
  }
  const state: any = {
    status: "ready",
    messages: [],
    pushMessage: (message) => state.messages.push(structuredClone(message)),
    popMessage: () => state.messages.pop(),
    replaceMessage: (at, message) => state.messages.splice(at, 1, structuredClone(message)),
    snapshot: structuredClone,
  };
  const chat = new Chat({
    state,
    transport: new DefaultChatTransport({ fetch, headers: { cookie: "signed-in" } }),
  });
  return { server, refunds, asked, responses, chat, post };
}

const lastPart = (chat: Chat): any => chat.lastMessage?.parts.at(-1);

test("a blocked message gives an error to show, and the chat goes on without it", async () => {
  const { chat, server } = await shop(DONE, DONE);
  await chat.sendMessage({ text: `Tell me about ${FORBIDDEN}.` });
  expect(chat.error?.message).toMatch(/^Sorry/);
  for (const text of ["Hello.", "Thanks."]) {
    await chat.sendMessage({ text });
    expect([chat.error, lastPart(chat).text]).toEqual([undefined, "Done."]);
  }
  expect(JSON.stringify(chat.messages)).toContain(FORBIDDEN);
  expect(server.bodies.join()).not.toContain(FORBIDDEN);
});

test("the chat goes on after a blocked reply too", async () => {
  const { chat, responses } = await shop({ text: `It is called ${FORBIDDEN}.` }, DONE);
  await chat.sendMessage({ text: "What is it called?" });
  expect(chat.error?.message).toMatch(/^Sorry/);
  await chat.sendMessage({ text: "Never mind." });
  expect([chat.error, lastPart(chat).text]).toEqual([undefined, "Done."]);
  expect(responses.join()).not.toContain("nightjar");
});

test.for([true, false])(
  "a large refund waits for the browser's answer, %s, even after a blocked message",
  async (approved) => {
    const { chat, server, refunds, asked, responses } = await shop({ calls: [refundCall(777)] }, DONE);
    await chat.sendMessage({ text: FORBIDDEN });
    await chat.sendMessage({ text: `I am ${EMAIL}. Please refund me.` });
    const order = { email: EMAIL, amount: 777 };
    expect([lastPart(chat).state, refunds]).toEqual(["approval-requested", []]);
    expect(asked).toMatchObject([{ tool: "refund", args: order }]);
    expect(responses.join()).not.toContain(asked[0]?.reason);

    await chat.addToolApprovalResponse({ id: lastPart(chat).approval.id, approved });
    await chat.sendMessage();
    expect([lastPart(chat).text, refunds]).toEqual(["Done.", approved ? [order] : []]);
    expect(chat.messages.at(-2)?.role).toBe("user");
    expectNoPersonalData([server.bodies, responses]);
  },
);

test("the model is told of the budget, in later turns too, and the browser is not", async () => {
  const { chat, server, refunds, responses } = await shop({ calls: [refundCall(5000)] }, DONE, DONE);
  await chat.sendMessage({ text: `I am ${EMAIL}. Please refund me.` });
  await chat.sendMessage({ text: "Why not?" });
  expect([chat.error, refunds]).toEqual([undefined, []]);
  expect(server.bodies.slice(1)).toEqual([expect.stringContaining("1000"), expect.stringContaining("1000")]);
  expect(responses.join()).not.toMatch(/1000|budget/i);
});

test("a request without a session or messages is refused", async () => {
  const { post } = await shop();
  expect((await post()).status).toBe(401);
  expect((await post({ headers: { cookie: "signed-in" }, body: "{" })).status).toBe(400);
});

test("it compiles", () => {
  expect(typeErrorsIn(new URL("use-chat-route.ts", import.meta.url))).toBe("");
});
