// The SDK's types have no optional text fields, so the build fails when it gains one that has no planted value here.
import type {
  ContentBlock,
  RefusalStopDetails,
  ServerToolUseBlock,
  TextCitation,
} from "@anthropic-ai/sdk/resources/messages";
import type { Block, Turn } from "../turn.js";
import type { Plant } from "../wire-format.js";

const caller = { type: "direct" } as const;
const raw = (value: object): Block => ({ type: "raw", value });
const link = (value: string) => `https://example.org/?by=${value}`;

const citations = (plant: Plant): TextCitation[] => [
  {
    type: "char_location",
    cited_text: plant("char_location.cited_text"),
    document_title: plant("char_location.document_title"),
    document_index: 0,
    start_char_index: 0,
    end_char_index: 9,
    file_id: null,
  },
  {
    type: "web_search_result_location",
    cited_text: plant("web_search_result_location.cited_text"),
    title: plant("web_search_result_location.title"),
    url: link(plant("web_search_result_location.url")),
    encrypted_index: "aW5kZXg=",
  },
  {
    type: "search_result_location",
    cited_text: plant("search_result_location.cited_text"),
    title: plant("search_result_location.title"),
    source: plant("search_result_location.source"),
    search_result_index: 0,
    start_block_index: 0,
    end_block_index: 1,
  },
];

function serverTools(plant: Plant): ContentBlock[] {
  const use = (name: ServerToolUseBlock["name"], field: string): ContentBlock => ({
    type: "server_tool_use",
    id: `srvtoolu_${name}`,
    name,
    caller,
    input: { [field]: plant(`server_tool_use.${field}`) },
  });
  return [
    use("web_search", "query"),
    {
      type: "web_search_tool_result",
      tool_use_id: "srvtoolu_web_search",
      caller,
      content: [
        {
          type: "web_search_result",
          title: plant("web_search_result.title"),
          url: link(plant("web_search_result.url")),
          page_age: plant("web_search_result.page_age"),
          encrypted_content: "cGFnZQ==",
        },
      ],
    },
    use("web_fetch", "url"),
    {
      type: "web_fetch_tool_result",
      tool_use_id: "srvtoolu_web_fetch",
      caller,
      content: {
        type: "web_fetch_result",
        url: link(plant("web_fetch_result.url")),
        retrieved_at: null,
        content: {
          type: "document",
          title: plant("document.title"),
          citations: null,
          source: { type: "text", media_type: "text/plain", data: plant("document.source.data") },
        },
      },
    },
    use("bash_code_execution", "command"),
    {
      type: "bash_code_execution_tool_result",
      tool_use_id: "srvtoolu_bash_code_execution",
      content: {
        type: "bash_code_execution_result",
        stdout: plant("bash_code_execution_result.stdout"),
        stderr: plant("bash_code_execution_result.stderr"),
        return_code: 0,
        content: [],
      },
    },
  ];
}

export function anthropicSamples(plant: Plant, stream: boolean): Record<string, Turn> {
  const text: Block = { type: "text", text: "Here it is." };
  const cited: ContentBlock = { type: "text", text: "As they say.", citations: citations(plant) };
  // It holds the digits of a card number, and must stay as it is.
  const redacted: ContentBlock = { type: "redacted_thinking", data: "EmwK/4012888888881881+Cg==" };
  const stop_details: RefusalStopDetails = {
    type: "refusal",
    category: null,
    explanation: plant("stop_details.explanation"),
  };
  return {
    "prose and citations": { reasoning: plant("thinking"), text: plant("text"), blocks: [raw(cited)] },
    "a refusal": {
      refusal: "I cannot help with that.",
      edit(sent) {
        if (sent.type === "message") return { ...sent, stop_details };
        return sent.type === "message_delta"
          ? { ...sent, delta: { ...Object(sent.delta), stop_details } }
          : sent;
      },
    },
    "redacted thinking": { blocks: [raw(redacted), text] },
    "server tools": { blocks: [...serverTools(plant).map(raw), text] },
    "a block of an unknown type": {
      blocks: [raw({ type: "future_block", note: plant("future_block.note") }), text],
    },
    "an error": {
      status: 400,
      raw: { type: "error", error: { type: "invalid_request_error", message: plant("error.message") } },
    },
    ...(stream && {
      "a delta of an unknown type": {
        text: ["Here it is.", "?"],
        edit: (sent) =>
          Object(sent.delta).text === "?"
            ? { ...sent, delta: { type: "future_delta", note: plant("future_delta.note") } }
            : sent,
      },
    }),
  };
}
