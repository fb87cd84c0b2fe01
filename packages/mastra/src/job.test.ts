import { adapterJob } from "../../testkit/src/testing/index.ts";

const providerOptions = { openaiCompatible: { note: "A note." } };
const call = { toolCallId: "call_old", toolName: "look_up" };

await adapterJob(new URL("testing/drive.ts", import.meta.url), "drive", {
  // Mastra names the model in each step of a history, once an agent has an input processor.
  leftOut: ["raw", "model"],
  request: {
    system: "Be brief.",
    modelSettings: { stopSequences: ["The end."] },
    providerOptions: { scripted: { user: "A user.", metadata: { order: "An order." } } },
    messages: [
      { role: "user", content: [{ type: "text", text: "Hello.", providerOptions }], providerOptions },
      {
        role: "assistant",
        content: [
          { type: "reasoning", text: "Let me see." },
          { type: "text", text: "One moment." },
          { type: "tool-call", ...call, input: { email: "An address." } },
        ],
      },
      {
        role: "tool",
        content: [{ type: "tool-result", ...call, output: { type: "json", value: { a: "A." } } }],
      },
      { role: "user", content: "Thanks." },
    ],
  },
});
