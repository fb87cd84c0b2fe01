import type { Context } from "@baluster/core";
import { guardReply, type ReplyEvent } from "@baluster/core/adapter";
import {
  cleanInPlace,
  Draft,
  deltaEvents,
  type Exchange,
  type Fields,
  fieldsOf,
  listOf,
  type Slot,
} from "@baluster/core/adapter/client";
import { usageOf } from "../wire.js";
import { callEvent, callsOf, slotsOf } from "./message.js";
import { StreamedCalls } from "./streamed-calls.js";

/** The fields of a streamed choice that hold complete values. Any other unknown string may be a fragment of a match. */
const COMPLETE = ["annotations", "content_filter_results", "tool_calls", "function_call"];

const choiceOf = (wire: Fields): number => Number(wire.index ?? 0);
const textsOf = (wire: Fields): Slot[] => [...slotsOf(fieldsOf(wire.delta), choiceOf(wire))];
const closes = (wire: Fields): boolean => !!wire.finish_reason || callsOf(fieldsOf(wire.delta)).length > 0;

/**
 * Whether a chunk holds one text and nothing else, so that it can be reused for each piece of text that guards
 * release.
 */
function isRepeatable([wire, ...others]: readonly Fields[], [slot]: readonly Slot[]): boolean {
  if (others.length > 0 || !slot || slot.holder !== wire?.delta) return false;
  return Object.entries(slot.holder).every(([key, value]) => !value || key === "role" || key === slot.key);
}

/**
 * Checks a streamed completion. Text streams through. Once a choice has a call or finishes, its chunks wait for the
 * end.
 */
export function checkChunks(exchange: Exchange, source: AsyncIterable<Fields>): AsyncIterable<Fields> {
  const closing = new Map<number, StreamedCalls>();
  const held: Fields[] = [];
  const draft = new Draft();
  const reasoning = new Set<Slot["block"]>();
  let head: Fields | undefined;
  let usage: Context["usage"];

  /**
   * Some servers stream the reasoning in two fields at once, so every reasoning block stays open until the answer
   * begins.
   */
  function* overlaps(wire: Fields): Generator<ReplyEvent> {
    const slots = textsOf(wire);
    for (const { type, block } of slots) if (type === "reasoning") reasoning.add(block);
    const type = slots.some((slot) => slot.type === "text") ? "close" : "open";
    for (const block of reasoning) yield { type, block, choice: choiceOf(wire) };
  }

  function* read(chunk: Fields, send: (chunk: Fields) => void): Generator<ReplyEvent> {
    const choices = listOf(chunk.choices);
    usage = usageOf(chunk.usage) ?? usage;
    if (choices.length > 0) head ??= chunk;
    const around: ReplyEvent[] = [];
    for (const wire of choices) {
      // Some servers repeat all the text so far in `message`.
      delete wire.message;
      yield* overlaps(wire);
      if (wire.finish_reason && textsOf(wire).length === 0) continue;
      around.push(cleanInPlace(wire, { partial: true, keep: COMPLETE, choice: choiceOf(wire) }));
    }
    const slots = choices.flatMap(textsOf);
    const waits = choices.some((wire) => closes(wire) || closing.has(choiceOf(wire)));
    if (!waits && (choices.length > 0 || held.length === 0)) {
      around.push(cleanInPlace(chunk, { choice: choices[0] && choiceOf(choices[0]) }));
      return yield* deltaEvents(chunk, slots, send, { around, repeatable: isRepeatable(choices, slots) });
    }
    const merged = choices.filter((wire) => {
      const calls = closing.get(choiceOf(wire)) ?? new StreamedCalls();
      closing.set(choiceOf(wire), calls);
      return calls.gather(fieldsOf(wire.delta)) && !wire.finish_reason;
    });
    yield* slots.map((slot) => draft.text(slot, false));
    yield* around;
    if (merged.length === 0 || merged.length < choices.length || chunk.usage) held.push(chunk);
  }

  function* end(send: (chunk: Fields) => void): Generator<ReplyEvent> {
    for (const [choice, { calls }] of closing) {
      for (const { first, carrier } of calls) yield callEvent(exchange, draft, choice, first, carrier);
    }
    yield { type: "end", usage, failed: !head, trailing: held };
    yield draft.rest(held, () => held.forEach(send));
  }

  const { run, format, stored } = exchange;
  const reply = guardReply<Fields>(run, {
    format,
    stored,
    addText: (content, index) => {
      const { id, object, created, model } = head ?? {};
      const choices = [{ index, delta: { content }, finish_reason: null }];
      reply.send({ id, object, created, model, choices });
    },
  });
  return reply.stream(source, { read: (chunk, send) => read(fieldsOf(chunk), send), end });
}
