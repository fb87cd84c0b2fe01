// `Required` makes the build fail when the SDK gains a field that has no planted value here.
import type {
  ChatCompletionAudio,
  ChatCompletionMessage,
  ChatCompletionTokenLogprob,
} from "openai/resources/chat/completions";
import type { Turn } from "../turn.js";
import type { Plant } from "../wire-format.js";

export function tokenLogprob(plant: Plant) {
  const entry = (token: string) => ({ token, logprob: -0.5, bytes: [...new TextEncoder().encode(token)] });
  return { ...entry(plant("logprobs.token")), top_logprobs: [entry(plant("logprobs.top_logprobs.token"))] };
}

export function chatSamples(plant: Plant, stream: boolean): Record<string, Turn> {
  const prose: Required<Omit<ChatCompletionMessage, "role" | "audio" | "function_call" | "tool_calls">> = {
    content: plant("content"),
    refusal: plant("refusal"),
    annotations: [
      {
        type: "url_citation",
        url_citation: {
          url: `https://example.org/?by=${plant("annotations.url")}`,
          title: plant("annotations.title"),
          start_index: 0,
          end_index: 0,
        },
      },
    ],
  };
  const audio: Required<ChatCompletionAudio> = {
    id: "audio_1",
    data: "UklGRg==",
    expires_at: 1_700_003_600,
    transcript: plant("audio.transcript"),
  };
  // As OpenRouter, Groq and Perplexity send them.
  const compatible = {
    reasoning: plant("reasoning"),
    reasoning_details: [{ type: "reasoning.text", index: 0, text: plant("reasoning_details.text") }],
  };
  const searchResults = [{ title: plant("search_results.title"), url: "https://example.org/" }];
  const logprobs = {
    content: [tokenLogprob(plant) satisfies Required<ChatCompletionTokenLogprob>],
    refusal: null,
  };
  const unknown = plant("future_text");
  const pieces = stream ? unknown.split(/(?=@)/) : [unknown];
  const text = "Here it is.";
  return {
    "prose and citations": {
      reasoning: plant("reasoning_content"),
      text: prose.content ?? "",
      blocks: [{ type: "raw", value: { annotations: prose.annotations } }],
    },
    "a refusal": { refusal: prose.refusal ?? "" },
    "log probabilities": {
      text,
      edit: (sent) => ({
        ...sent,
        choices: (sent.choices as object[]).map((choice) => ({ ...choice, logprobs })),
      }),
    },
    audio: { blocks: [{ type: "raw", value: { audio } }] },
    "other servers' fields": {
      blocks: [
        { type: "raw", value: compatible },
        { type: "text", text },
      ],
      edit: (sent) => ({ ...sent, search_results: searchResults }),
    },
    // As Mistral sends it.
    "content in parts": {
      blocks: [
        {
          type: "raw",
          value: {
            content: [
              { type: "thinking", thinking: [{ type: "text", text: plant("content.thinking.text") }] },
              { type: "text", text: plant("content.text") },
            ],
          },
        },
      ],
    },
    "an unknown field in pieces": {
      text,
      blocks: pieces.map((future_text) => ({ type: "raw", value: { future_text } })),
    },
    // Groq quotes what the model wrote when it cannot parse a call.
    "an error": {
      status: 400,
      raw: {
        error: {
          type: "invalid_request_error",
          message: plant("error.message"),
          failed_generation: plant("error.failed_generation"),
        },
      },
    },
    "a second choice": {
      text,
      edit(sent) {
        const [first] = sent.choices as { finish_reason: unknown }[];
        if (!first || (stream && !first.finish_reason)) return sent;
        const message = { role: "assistant", content: plant("choices.content") };
        return { ...sent, choices: [first, { ...first, index: 1, [stream ? "delta" : "message"]: message }] };
      },
    },
  };
}
