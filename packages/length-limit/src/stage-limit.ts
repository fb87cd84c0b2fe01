import {
  allow,
  block,
  type Decision,
  type GuardContext,
  type GuardStream,
  type Message,
  type StreamStep,
  transform,
} from "@baluster/core";
import { measureHistory, totalOf, truncateHistory } from "./history.js";
import type { Measure } from "./measure.js";
import { lengthOf, truncateValue } from "./values.js";

/** One stage's limit, on any kind of value and on a stream. */
export function stageLimit(limit: number, measure: Measure, truncates: boolean) {
  const unit = measure.label;

  function decide<T>(length: number, truncate: () => T | undefined): Decision<T> {
    const meta = { length, limit, unit };
    if (length <= limit) return allow({ meta });
    const reason = `the text has ${length} ${unit}, over the limit of ${limit}`;
    if (!truncates) return block(reason, { meta });
    const value = truncate();
    if (value === undefined) return block(`${reason}, and too little of it can be cut`, { meta });
    return transform(value, { reason, meta });
  }

  function stream(): GuardStream {
    const cut = measure.cutter(limit);
    let held = "";
    function release(last: boolean): StreamStep {
      const { keep, over } = cut(held, last);
      const text = held.slice(0, keep);
      held = held.slice(keep);
      if (!over) return text;
      const reason = `the text is over the limit of ${limit} ${unit}`;
      const meta = { limit, unit };
      return truncates ? transform(text, { reason, meta, stop: true }) : block(reason, { meta });
    }
    return {
      neverBlocks: truncates,
      held: () => held,
      push(chunk) {
        held += chunk;
        return release(false);
      },
      end: () => release(true),
    };
  }

  return {
    stream,
    value: (value: unknown) => decide(lengthOf(value, measure), () => truncateValue(value, measure, limit)),
    messages(messages: readonly Message[], context: GuardContext) {
      const entries = measureHistory(messages, context, measure);
      return decide(totalOf(entries), () => truncateHistory(entries, measure, limit));
    },
  };
}
