import { adapterJob, chatCompletions, responses } from "../../testkit/src/testing/index.ts";

const drivers = new URL("./testing/drive.ts", import.meta.url);

const request = {
  instructions: "Help with orders.",
  modelSettings: { providerData: { user: "a customer", metadata: { note: "from the shop" } } },
  input: [
    { role: "system", content: "Be brief." },
    { role: "user", content: [{ type: "input_text", text: "Find me." }] },
    {
      type: "reasoning",
      content: [{ type: "input_text", text: "A look-up." }],
      rawContent: [{ type: "reasoning_text", text: "I will look." }],
    },
    {
      role: "assistant",
      status: "completed",
      content: [
        { type: "output_text", text: "One moment." },
        { type: "refusal", refusal: "Not that." },
      ],
    },
    { type: "function_call", callId: "call_0", name: "look_up", arguments: '{"email":"me"}' },
    {
      type: "function_call_result",
      callId: "call_0",
      name: "look_up",
      status: "completed",
      output: { type: "text", text: "Found." },
    },
    { role: "user", content: "Thanks." },
  ],
};

const leftOut = ["logprobs", "sequence_number"];

await adapterJob(drivers, "chatCompletions", { wire: chatCompletions, request, leftOut });
await adapterJob(drivers, "responses", {
  wire: responses,
  request: {
    ...request,
    prompt: { promptId: "pmpt_1", variables: { topic: "orders" } },
    hosted: {
      type: "hosted_tool",
      name: "web_search",
      providerData: { type: "web_search", user_location: { type: "approximate", city: "Oslo" } },
    },
  },
  leftOut,
});
