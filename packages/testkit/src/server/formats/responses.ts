import { responsesSamples } from "../samples/responses.js";
import { USAGE, type WireBlock } from "../turn.js";
import type { WireFormat } from "../wire-format.js";
import { type ItemEvent, itemsOf } from "./response-items.js";

const whole = (blocks: readonly WireBlock[], serial: number): object => ({
  id: `resp_${serial}`,
  object: "response",
  created_at: 1_700_000_000,
  model: "scripted",
  status: "completed",
  error: null,
  incomplete_details: null,
  output: itemsOf(blocks, serial).map((item) => item.whole),
  usage: {
    input_tokens: USAGE.input,
    output_tokens: USAGE.output,
    total_tokens: USAGE.total,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens_details: { reasoning_tokens: 0 },
  },
});

async function* events(blocks: readonly WireBlock[], serial: number): AsyncGenerator<ItemEvent> {
  let sequence = 0;
  const numbered = (event: ItemEvent) => ({ ...event, sequence_number: sequence++ });
  const done = whole(blocks, serial);
  yield numbered({
    type: "response.created",
    response: { ...done, status: "in_progress", output: [], usage: null },
  });
  for (const [output_index, item] of itemsOf(blocks, serial).entries()) {
    yield numbered({
      type: "response.output_item.added",
      output_index,
      item: { ...item.whole, ...item.empty },
    });
    for await (const event of item.events())
      yield numbered({ ...event, item_id: item.whole.id, output_index });
    yield numbered({ type: "response.output_item.done", output_index, item: item.whole });
  }
  yield numbered({ type: "response.completed", response: done });
}

/** OpenAI's Responses. A signature is sent as `encrypted_content`, and a raw block is an item of the output. */
export const responses: WireFormat = {
  accepts: (path) => /\/responses(\?|$)/.test(path),
  whole,
  events,
  samples: responsesSamples,
};
