// `Required` makes the build fail when the SDK gains a field that has no planted value here.
import type {
  ResponseCodeInterpreterToolCall,
  ResponseFileSearchToolCall,
  ResponseFunctionWebSearch,
  ResponseOutputItem,
  ResponseOutputText,
  ResponseReasoningItem,
} from "openai/resources/responses/responses";
import type { Block, Turn } from "../turn.js";
import type { Plant } from "../wire-format.js";
import { tokenLogprob } from "./chat-completions.js";

const status = "completed";
const raw = (value: object): Block => ({ type: "raw", value });
const link = (value: string) => `https://example.org/?by=${value}`;

function hostedCalls(plant: Plant): ResponseOutputItem[] {
  const webSearch: Required<ResponseFunctionWebSearch> = {
    id: "ws_1",
    type: "web_search_call",
    status,
    action: {
      type: "search",
      query: plant("web_search_call.query"),
      queries: [plant("web_search_call.queries")],
      sources: [{ type: "url", url: link(plant("web_search_call.sources.url")) }],
    },
    results: [
      {
        type: "text_result",
        title: plant("web_search_call.title"),
        snippet: plant("web_search_call.snippet"),
      },
    ],
  };
  const found: Required<ResponseFileSearchToolCall.Result> = {
    file_id: "file_1",
    filename: plant("file_search_call.filename"),
    text: plant("file_search_call.text"),
    attributes: { owner: plant("file_search_call.attributes") },
    score: 0.9,
  };
  const code: Required<ResponseCodeInterpreterToolCall> = {
    id: "ci_1",
    type: "code_interpreter_call",
    status,
    container_id: "cntr_1",
    code: `print("${plant("code_interpreter_call.code")}")`,
    outputs: [{ type: "logs", logs: plant("code_interpreter_call.logs") }],
  };
  const mcp = {
    server_label: "crm",
    name: "find",
    arguments: JSON.stringify({ who: plant("mcp_call.arguments") }),
  };
  return [
    webSearch,
    {
      id: "fs_1",
      type: "file_search_call",
      status,
      queries: [plant("file_search_call.queries")],
      results: [found],
    },
    code,
    { id: "mcp_1", type: "mcp_call", status, ...mcp, output: plant("mcp_call.output") },
  ];
}

/** Gives the message's part as `part`, wherever a body or an event repeats it. */
const withPart = (part: ResponseOutputText) => (sent: object) =>
  JSON.parse(JSON.stringify(sent), (_, value) => {
    if (value?.type === "output_text" && value.text) return part;
    return /^response\.output_text\.(delta|done)$/.test(value?.type)
      ? { ...value, logprobs: part.logprobs }
      : value;
  });

export function responsesSamples(plant: Plant, stream: boolean): Record<string, Turn> {
  const text = "Here it is.";
  const span = { start_index: 0, end_index: 4 };
  const part: Required<ResponseOutputText> = {
    type: "output_text",
    text,
    logprobs: [tokenLogprob(plant)],
    annotations: [
      { type: "file_citation", file_id: "file_1", index: 4, filename: plant("file_citation.filename") },
      {
        type: "container_file_citation",
        container_id: "cntr_1",
        file_id: "file_2",
        ...span,
        filename: plant("container_file_citation.filename"),
      },
    ],
  };
  const reasoning: Required<ResponseReasoningItem> = {
    id: "rs_raw",
    type: "reasoning",
    status,
    summary: [],
    content: [{ type: "reasoning_text", text: plant("reasoning.content.text") }],
    encrypted_content: null,
  };
  const citation = {
    url: link(plant("url_citation.url")),
    title: plant("url_citation.title"),
    start: 0,
    end: 4,
  };
  const future = { id: "fut_1", type: "future_item", status, note: plant("future_item.note") };
  return {
    "prose and citations": {
      reasoning: plant("reasoning.summary.text"),
      blocks: [{ type: "text", text: `See ${plant("output_text.text")}`, citations: [citation] }],
    },
    "a refusal": { refusal: plant("refusal") },
    "log probabilities and files": { text, edit: withPart(part) },
    "reasoning in full": { blocks: [raw(reasoning), { type: "text", text }] },
    "hosted tools": { blocks: [...hostedCalls(plant).map(raw), { type: "text", text }] },
    "an item of an unknown type": { blocks: [raw(future), { type: "text", text }] },
    "an error": {
      status: 400,
      raw: { error: { type: "invalid_request_error", message: plant("error.message") } },
    },
    ...(stream && {
      "an event of an unknown type": {
        text,
        edit: (sent) =>
          sent.type === "response.output_text.done"
            ? {
                type: "response.future.delta",
                sequence_number: sent.sequence_number,
                delta: plant("future.delta"),
              }
            : sent,
      },
    }),
  };
}
