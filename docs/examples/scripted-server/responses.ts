import { argumentsOf, chunksOf, type Turn, textChunks, USAGE, wholeOf } from "./turn.ts";

type Event = { type: string } & Record<string, unknown>;

/** An item of the output: as it is announced, as it ends, and the events between. */
interface Item {
  readonly empty: object;
  readonly whole: { readonly id: string } & Record<string, unknown>;
  events(): AsyncGenerator<Event>;
}

function reasoningItem(turn: Turn, serial: number): Item {
  const text = wholeOf(turn.reasoning);
  const part = { type: "summary_text", text };
  return {
    empty: { summary: [] },
    whole: { id: `rs_${serial}`, type: "reasoning", summary: [part] },
    async *events() {
      const at = { summary_index: 0 };
      yield { type: "response.reasoning_summary_part.added", ...at, part: { ...part, text: "" } };
      for (const delta of chunksOf(turn.reasoning)) {
        yield { type: "response.reasoning_summary_text.delta", ...at, delta };
      }
      yield { type: "response.reasoning_summary_text.done", ...at, text };
      yield { type: "response.reasoning_summary_part.done", ...at, part };
    },
  };
}

function messageItem(turn: Turn, serial: number): Item {
  const [type, field] = turn.refusal ? ["refusal", "refusal"] : ["output_text", "text"];
  const text = turn.refusal ?? turn.text;
  const part = { type, [field]: wholeOf(text), ...(!turn.refusal && { annotations: [] }) };
  return {
    empty: { status: "in_progress", content: [] },
    whole: { id: `msg_${serial}`, type: "message", role: "assistant", status: "completed", content: [part] },
    async *events() {
      const at = { content_index: 0 };
      yield { type: "response.content_part.added", ...at, part: { ...part, [field]: "" } };
      for await (const delta of textChunks({ ...turn, text })) {
        yield { type: `response.${type}.delta`, ...at, delta, logprobs: [] };
      }
      yield { type: `response.${type}.done`, ...at, [field]: wholeOf(text), logprobs: [] };
      yield { type: "response.content_part.done", ...at, part };
    },
  };
}

function itemsOf(turn: Turn, serial: number): Item[] {
  const calls = (turn.calls ?? []).map((call): Item => {
    const { id, name } = call;
    const text = argumentsOf(call);
    return {
      empty: { status: "in_progress", arguments: "" },
      whole: {
        id: `fc_${id}`,
        type: "function_call",
        status: "completed",
        call_id: id,
        name,
        arguments: text,
      },
      async *events() {
        for (const delta of chunksOf(text)) yield { type: "response.function_call_arguments.delta", delta };
        yield { type: "response.function_call_arguments.done", name, arguments: text };
      },
    };
  });
  return [
    ...(turn.reasoning ? [reasoningItem(turn, serial)] : []),
    ...(turn.text || turn.refusal ? [messageItem(turn, serial)] : []),
    ...calls,
  ];
}

export function response(turn: Turn, serial: number): object {
  return {
    id: `resp_${serial}`,
    object: "response",
    created_at: 1_700_000_000,
    model: "scripted",
    status: "completed",
    error: null,
    incomplete_details: null,
    output: itemsOf(turn, serial).map(({ whole }) => whole),
    usage: {
      input_tokens: USAGE.input,
      output_tokens: USAGE.output,
      total_tokens: USAGE.total,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens_details: { reasoning_tokens: 0 },
    },
  };
}

export async function* responseEvents(turn: Turn, serial: number): AsyncGenerator<Event> {
  let sequence = 0;
  const numbered = (event: Event) => ({ ...event, sequence_number: sequence++ });
  const done = response(turn, serial);
  const begun = { ...done, status: "in_progress", output: [], usage: null };
  yield numbered({ type: "response.created", response: begun });
  for (const [output_index, { empty, whole, events }] of itemsOf(turn, serial).entries()) {
    yield numbered({ type: "response.output_item.added", output_index, item: { ...whole, ...empty } });
    for await (const event of events()) yield numbered({ ...event, item_id: whole.id, output_index });
    yield numbered({ type: "response.output_item.done", output_index, item: whole });
  }
  yield numbered({ type: "response.completed", response: done });
}
