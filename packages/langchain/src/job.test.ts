import {
  adapterJob,
  anthropicMessages,
  chatCompletions,
  responses,
} from "../../testkit/src/testing/index.ts";

const drivers = new URL("./testing/drive.ts", import.meta.url);

const request = {
  systemPrompt: "Help with orders.",
  description: "Serves a customer.",
  modelSettings: { stop: ["The end"] },
  messages: [
    { role: "user", content: [{ type: "text", text: "Find me." }] },
    {
      role: "assistant",
      content: [{ type: "text", text: "One moment." }],
      tool_calls: [{ type: "tool_call", id: "call_0", name: "look_up", args: { email: "me" } }],
      additional_kwargs: { reasoning_content: "I will look." },
    },
    { role: "tool", tool_call_id: "call_0", content: "Found." },
    { role: "user", content: "Thanks." },
  ],
};

const leftOut = ["logprobs"];

await adapterJob(drivers, "chatCompletions", {
  wire: chatCompletions,
  request,
  leftOut,
  skip: {
    "a citation reaches guards as a provider's result, before the reply's calls":
      "LangChain drops a chat completion's annotations",
  },
});
await adapterJob(drivers, "responses", { wire: responses, request, leftOut });
await adapterJob(drivers, "anthropic", { wire: anthropicMessages, request, leftOut });
await adapterJob(drivers, "responsesEvents", {
  wire: responses,
  request,
  leftOut: [...leftOut, "sequence_number"],
});
