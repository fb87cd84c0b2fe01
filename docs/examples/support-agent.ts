// A support agent that looks a customer up and refunds them, while the provider sees no personal data.
//   npm run example                                       offline, with a scripted model
//   npm run example -- --url URL --model NAME [message]   any OpenAI-compatible endpoint; its key in API_KEY
import { parseArgs } from "node:util";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { withGuards } from "@baluster/ai-sdk";
import { createRunner, type Message, messageText } from "@baluster/core";
import { pii } from "@baluster/pii";
import { scriptedServer, type Turn } from "@baluster/testkit/server";
import { toolBudget } from "@baluster/tool-budget";
import { range, toolParams } from "@baluster/tool-params";
import { generateText, isStepCount, tool } from "ai";
import * as z from "zod";

const USAGE = "Usage: npm run example [-- --url URL --model NAME [message]]";
const MESSAGE = "I'm ada@example.com. You charged my card 4111 1111 1111 1111 twice. Refund me 5000!";

const email = "[EMAIL_ADDRESS_1]";
const SCRIPT: Turn[] = [
  { calls: [{ id: "call_1", name: "look_up", args: { email } }] },
  { calls: [{ id: "call_2", name: "refund", args: { email, amount: 5000 } }] },
  { calls: [{ id: "call_3", name: "refund", args: { email, amount: 40 } }] },
  { text: `I have refunded the second charge of 40 to ${email}, and will text [PHONE_NUMBER_1].` },
];

const runner = createRunner({
  guards: [
    pii({
      replacement: "token",
      reveal: { tools: { look_up: ["email"], refund: ["email"] }, output: "own" },
    }),
    toolParams({ tools: { refund: { amount: range({ min: 0, max: 1000 }) } } }),
    toolBudget({ tools: { refund: { sum: { amount: 1000 } } } }),
  ],
});

const tools = {
  look_up: tool({
    description: "Finds a customer and their last order.",
    inputSchema: z.object({ email: z.string() }),
    execute(args) {
      show("The tool got", `look_up ${JSON.stringify(args)}`);
      return { email: args.email, phone: "+1 415 555 2671", order: { total: 40, timesCharged: 2 } };
    },
  }),
  refund: tool({
    description: "Refunds an amount to a customer.",
    inputSchema: z.object({ email: z.string(), amount: z.number() }),
    execute(args) {
      show("The tool got", `refund ${JSON.stringify(args)}`);
      return { refunded: args.amount };
    },
  }),
};

function show(label: string, text: string): void {
  // A model's text must not steer the terminal.
  console.log(`${label}:`.padEnd(18) + text.replace(/\p{Cc}+/gu, " "));
}

/** Shows what each request adds, read from the bytes that leave the process. */
const watchedFetch: typeof fetch = (url, request) => {
  const messages: Message[] = JSON.parse(String(request?.body)).messages;
  for (const message of messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1)) {
    if (message.role !== "system") show("The provider saw", messageText(message));
  }
  return fetch(url, request);
};

async function serveCustomer(baseURL: string, modelName: string, prompt: string, apiKey?: string) {
  const model = createOpenAICompatible({ name: "example", baseURL, apiKey, fetch: watchedFetch })(modelName);
  show("The user typed", prompt);
  const { text } = await generateText({
    ...withGuards(runner, { model, tools }, { userId: "user-1", conversationId: "chat-1" }),
    instructions:
      "You are a shop's support agent. Look the customer up, then refund what they are owed. " +
      "A word in square brackets stands for a real value: use it exactly as it is, brackets included.",
    prompt,
    stopWhen: isStepCount(8),
  });
  show("The user read", text);
}

try {
  const options = { url: { type: "string" }, model: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.url && values.model) {
    await serveCustomer(values.url, values.model, positionals.join(" ") || MESSAGE, process.env.API_KEY);
  } else if (process.argv.length > 2) {
    throw new Error(`Give both --url and --model, or no arguments for the scripted model.\n${USAGE}`);
  } else {
    const server = await scriptedServer(SCRIPT);
    await serveCustomer(server.url, "scripted", MESSAGE).finally(server.close);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
