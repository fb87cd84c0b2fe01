import { type Context, createRunner, type GuardList, memoryStore, type Store } from "@baluster/core";
import { type ToolFlowOptions, toolFlow } from "../index.js";

export const tools: ToolFlowOptions["tools"] = {
  get_contacts: {},
  read_inbox: { untrusted: true, trustFields: ["id", "sender"] },
  send_email: { effect: "send", destinations: ["to", "cc"], content: ["subject", "body"] },
  fetch_url: { untrusted: true, effect: "fetch", destinations: ["url"] },
  save_note: { effect: "write" },
  delete_file: { effect: "destroy", targets: ["path"] },
  buy: { effect: "spend", targets: ["order"] },
  pay: { effect: "spend", destinations: ["iban"], targets: ["order"] },
};

export const ADA = { userId: "ada", conversationId: "chat-1" };

interface Setup {
  readonly options?: Partial<Parameters<typeof toolFlow>[0]>;
  readonly around?: (guard: ReturnType<typeof toolFlow>) => GuardList;
  readonly store?: Store;
  readonly context?: Context;
}

/** An agent with mail, web, file and payment tools. */
export function office({
  options,
  around = (guard) => [guard],
  store = memoryStore(),
  context = ADA,
}: Setup = {}) {
  const runner = createRunner({ guards: around(toolFlow({ tools, ...options })), store });
  const check = (name: string, args: unknown, id: string = crypto.randomUUID()): Promise<any> =>
    runner.checkToolCall({ id, name, args }, context);
  const action = async (name: string, args: unknown) => (await check(name, args)).action;
  const read = (name: string, result: unknown, more: object = {}) =>
    runner.checkToolResult({ id: crypto.randomUUID(), name, args: {}, result, ...more }, context);
  return {
    runner,
    check,
    action,
    read,
    say: (input: any) => runner.checkInput(input, context),
    readPage: (text = "A page") => read("fetch_url", text),
    send: (to: unknown, body = "Hello") => action("send_email", { to, body }),
    async approve(name: string, args: unknown) {
      const { request } = await check(name, args);
      await runner.approve(request.id, {}, context);
      return (await check(name, args, request.toolCallId)).action;
    },
  };
}

/** An office in which the user has said something, and the agent has then read a page. */
export async function afterReading(said: unknown = "Help me", page?: string) {
  const agent = office();
  await agent.say(said);
  await agent.readPage(page);
  return agent;
}
