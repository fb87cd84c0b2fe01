import {
  allow,
  block,
  type Decision,
  type GuardContext,
  type GuardStream,
  type Message,
  type StreamStep,
  type ToolResult,
  transform,
} from "@baluster/core";
import { pace, type Steps, withoutPauses } from "@baluster/core/toolkit";
import { measureHistory, totalOf, truncateHistory } from "./history.js";
import type { Measure } from "./measure.js";
import { lengthOf, truncateValue } from "./values.js";

/** Only a runner's context has `limits`. A program that calls the guard itself gets no promise. */
export const run = <T>(steps: Steps<T>, context: GuardContext | undefined) =>
  context?.limits ? pace(steps, context) : withoutPauses(steps);

/** One stage's limit, on any kind of value and on a stream. */
export function stageLimit(limit: number, measure: Measure, truncates: boolean) {
  const unit = measure.label;

  function* decide<T>(length: number, truncate: () => Steps<T | undefined>): Steps<Decision<T>> {
    const meta = { length, limit, unit };
    if (length <= limit) return allow({ meta });
    const reason = `the text has ${length} ${unit}, over the limit of ${limit}`;
    if (!truncates) return block(reason, { meta });
    const value = yield* truncate();
    if (value === undefined) return block(`${reason}, and too little of it can be cut`, { meta });
    return transform(value, { reason, meta });
  }

  function stream(context: GuardContext): GuardStream {
    const cut = measure.cutter(limit);
    let held = "";
    function* release(last: boolean): Steps<StreamStep> {
      const { keep, over } = yield* cut(held, last);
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
        return run(release(false), context);
      },
      end: () => run(release(true), context),
    };
  }

  return {
    stream,
    *value(value: unknown): Steps<Decision<unknown>> {
      return yield* decide(yield* lengthOf(value, measure), () => truncateValue(value, measure, limit));
    },
    *messages(messages: readonly Message[], context: GuardContext): Steps<Decision<Message[]>> {
      const entries = yield* measureHistory(messages, context, measure);
      return yield* decide(totalOf(entries), () => truncateHistory(entries, measure, limit));
    },
    *result(whole: ToolResult): Steps<Decision<ToolResult>> {
      const decision = yield* this.value(whole.result);
      if (decision.action !== "transform") return decision;
      return { ...decision, value: { ...whole, result: decision.value } };
    },
  };
}
