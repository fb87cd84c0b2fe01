import { adapterJob } from "../../testkit/src/testing/index.ts";

const lookedUp = { type: "tool-look_up", toolCallId: "call_old", state: "output-available" };

await adapterJob(new URL("testing/drive.ts", import.meta.url), "drive", {
  // Mastra names the model in each step of a history, once an agent has an input processor.
  leftOut: ["raw", "model"],
  structural: ["state"],
  skip: {
    "a citation reaches guards as a provider's result, before the reply's calls":
      "the compatible provider drops a chat completion's annotations",
  },
  request: {
    instructions: "Help the customer.",
    system: "Be brief.",
    context: [{ role: "user", content: "Some background." }],
    modelSettings: { stopSequences: ["The end."] },
    providerOptions: { scripted: { user: "A user.", metadata: { order: "An order." } } },
    messages: [
      { id: "m1", role: "user", parts: [{ type: "text", text: "Hello." }], metadata: { page: "A page." } },
      {
        id: "m2",
        role: "assistant",
        parts: [
          { type: "reasoning", text: "Let me see." },
          { ...lookedUp, input: { email: "An address." }, output: { plan: "A plan." } },
          { type: "text", text: "Found it." },
        ],
      },
      { role: "user", content: "Thanks." },
    ],
  },
});
