// Requests with every kind of part and every setting that holds text, for the suite to put test values in.
const parameters = { type: "object", properties: { city: { type: "string", description: "A city" } } };
const labels = { user: "u", safety_identifier: "s", prompt_cache_key: "k", metadata: { note: "n" } };

/** A sample history for Chat Completions. */
export const CHAT_HISTORY = [
  { role: "developer", content: "Be brief." },
  { role: "user", content: [{ type: "text", text: "Hello" }] },
  {
    role: "assistant",
    content: "One moment.",
    refusal: "No.",
    tool_calls: [{ id: "c", type: "function", function: { name: "find", arguments: '{"city":"Oslo"}' } }],
  },
  { role: "tool", tool_call_id: "c", content: "Found." },
  { role: "user", content: "Thanks." },
];

/** A sample request to Chat Completions. */
export const CHAT_REQUEST = {
  ...labels,
  messages: CHAT_HISTORY,
  stop: ["END"],
  prediction: { type: "content", content: "Draft" },
  web_search_options: { user_location: { type: "approximate", approximate: { city: "Oslo" } } },
  tools: [{ type: "function", function: { name: "find", description: "Finds.", strict: true, parameters } }],
};

/** A sample request to Responses. */
export const RESPONSES_REQUEST = {
  ...labels,
  instructions: "Be brief.",
  prompt: { id: "pmpt_1", variables: { who: "Ada", note: { type: "input_text", text: "Note" } } },
  input: [
    { role: "user", content: [{ type: "input_text", text: "Hello" }] },
    { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: "Hmm." }] },
    { type: "function_call", call_id: "c", name: "find", arguments: '{"city":"Oslo"}' },
    { type: "function_call_output", call_id: "c", output: "Found." },
    { type: "web_search_call", id: "ws_1", status: "completed", action: { type: "search", query: "Oslo" } },
    { role: "user", content: "Thanks." },
  ],
  tools: [
    { type: "function", name: "find", description: "Finds.", parameters },
    { type: "mcp", server_label: "crm", server_description: "Customers", server_url: "https://example.org/" },
  ],
};
