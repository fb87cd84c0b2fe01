const providerOptions = { openaiCompatible: { note: "A note." } };
const call = { toolCallId: "call_old", toolName: "look_up" };

/** What the adapter suite is told about this adapter, for every provider. */
export const SUBJECT = {
  leftOut: ["raw", "body"],
  request: {
    system: "Be brief.",
    stopSequences: ["The end."],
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
};
