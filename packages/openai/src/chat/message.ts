// Finds the text and the tool calls in a Chat Completions message or delta.

import type { ReplyEvent } from "@baluster/core/adapter";
import {
  type Draft,
  type Exchange,
  type Fields,
  isFields,
  listOf,
  type Slot,
} from "@baluster/core/adapter/client";
import { argumentsOf, readCall } from "../tools/call.js";

const NO_TEXT = ["role", "id", "channel", "tool_calls", "function_call", "annotations"];
/** The keys under which compatible servers nest text, as in OpenRouter's `reasoning_details`. */
const NESTED_TEXT = ["text", "thinking", "summary", "content", "transcript"];

/** By path, the fields that the user reads as the answer. Mistral's `content` is a list of parts. */
const ANSWERS = new Map<string, { type: "text"; block: string; prose?: true }>([
  ["content", { type: "text", block: "content" }],
  ["content.text", { type: "text", block: "content" }],
  ["refusal", { type: "text", block: "refusal", prose: true }],
  ["audio.transcript", { type: "text", block: "transcript", prose: true }],
]);

/** Each text field of a message or delta. Paths leave out list indexes, so that a text keeps its path across deltas. */
export function* slotsOf(holder: Fields, choice: number, parent?: string): Generator<Slot> {
  for (const [key, value] of Object.entries(holder)) {
    if (!value || (!parent && NO_TEXT.includes(key))) continue;
    const path = parent ? `${parent}.${key}` : key;
    if (typeof value !== "string") {
      for (const inner of listOf([value].flat())) yield* slotsOf(inner, choice, path);
    } else if (!parent || NESTED_TEXT.includes(key)) {
      const kind = ANSWERS.get(path) ?? {
        type: /reasoning|thinking/.test(path) ? "reasoning" : "aside",
        block: path,
      };
      yield { ...kind, holder, key, choice };
    }
  }
}

/** A message's calls, the deprecated `function_call` last. */
export const callsOf = ({ tool_calls, function_call }: Fields): Fields[] => [
  ...listOf(tool_calls),
  ...(isFields(function_call) ? [{ function: function_call }] : []),
];

/** The event for a call. In a stream, `carrier` is the piece of it that holds the arguments. */
export function callEvent(
  { run, tools }: Exchange,
  draft: Draft,
  choice: number,
  wire: Fields,
  carrier = wire,
): ReplyEvent {
  const call = { ...readCall(wire), args: readCall(carrier).args };
  return draft.call(...argumentsOf(carrier), { call, choice, runBy: tools.called(run, call) });
}
