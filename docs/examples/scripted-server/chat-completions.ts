import { argumentsOf, chunksOf, type Turn, textChunks, USAGE, wholeOf } from "./turn.ts";

const usage = { prompt_tokens: USAGE.input, completion_tokens: USAGE.output, total_tokens: USAGE.total };
const head = (serial: number) => ({ id: `chatcmpl-${serial}`, created: 1_700_000_000, model: "scripted" });
const finishOf = ({ calls }: Turn) => (calls?.length ? "tool_calls" : "stop");

export function chatCompletion(turn: Turn, serial: number): object {
  const message = {
    role: "assistant",
    content: wholeOf(turn.text) || null,
    refusal: wholeOf(turn.refusal) || null,
    reasoning_content: wholeOf(turn.reasoning) || undefined,
    tool_calls: turn.calls?.map((call) => ({
      id: call.id,
      type: "function",
      function: { name: call.name, arguments: argumentsOf(call) },
    })),
  };
  const choices = [{ index: 0, message, logprobs: null, finish_reason: finishOf(turn) }];
  return { ...head(serial), object: "chat.completion", choices, usage };
}

export async function* chatCompletionChunks(turn: Turn, serial: number): AsyncGenerator<object> {
  const base = { ...head(serial), object: "chat.completion.chunk" };
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    ...base,
    choices: [{ index: 0, delta, finish_reason }],
  });
  yield chunk({ role: "assistant", content: "" });
  for (const reasoning_content of chunksOf(turn.reasoning)) yield chunk({ reasoning_content });
  for (const refusal of chunksOf(turn.refusal)) yield chunk({ refusal });
  for await (const content of textChunks(turn)) yield chunk({ content });
  for (const [index, call] of (turn.calls ?? []).entries()) {
    const { id, name } = call;
    yield chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] });
    for (const piece of chunksOf(argumentsOf(call))) {
      yield chunk({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
  }
  yield chunk({}, finishOf(turn));
  yield { ...base, choices: [], usage };
}
