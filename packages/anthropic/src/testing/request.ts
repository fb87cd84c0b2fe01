// A request with every kind of block and every setting that holds text, for the suite to put test values in.
const text = (words: string) => ({ type: "text", text: words });
const page = { url: "https://example.org/", title: "Oslo" };

/** The sample request. */
export const REQUEST = {
  system: [text("Be brief.")],
  metadata: { user_id: "u", note: "n" },
  stop_sequences: ["END"],
  tools: [
    { name: "find", description: "Finds.", input_schema: { type: "object", description: "A city" } },
    { type: "web_search_20250305", name: "web_search", user_location: { type: "approximate", city: "Oslo" } },
  ],
  messages: [
    {
      role: "user",
      content: [
        {
          type: "document",
          title: "Notes",
          context: "Mine",
          source: { type: "text", media_type: "text/plain", data: "Some notes." },
        },
        { type: "search_result", source: "Wiki", title: "Oslo", content: [text("A city.")] },
        text("Hello"),
      ],
    },
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "Hmm.", signature: "c2lnbmF0dXJl" },
        { type: "server_tool_use", id: "s", name: "web_search", input: { query: "Oslo" } },
        {
          type: "web_search_tool_result",
          tool_use_id: "s",
          content: [{ type: "web_search_result", ...page, encrypted_content: "cGFnZQ==" }],
        },
        {
          ...text("A city."),
          citations: [{ type: "web_search_result_location", ...page, cited_text: "Oslo" }],
        },
        { type: "tool_use", id: "c", name: "find", input: { city: "Oslo" } },
      ],
    },
    {
      role: "user",
      content: [{ type: "tool_result", tool_use_id: "c", content: [text("Found.")] }, text("Thanks.")],
    },
  ],
};
