import type { CommonOptions, Message } from "@baluster/core";
import { messageSelector, type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Measure } from "./measure.js";
import { lengthOf, Room } from "./values.js";

/** The fields in which chat formats keep a message's text. These may be truncated. */
const WORDS = ["content", "parts", "text", "output"];
/** Fields that count towards the limit, but are never truncated. */
const CALLS_AND_REASONING = [
  "tool_calls",
  "toolCalls",
  "function_call",
  "arguments",
  "refusal",
  "reasoning_content",
  "summary",
];

const valueAt = (message: Message, field: string): unknown => Object(message)[field];

function textOfParts(message: Message): string | undefined {
  const parts = valueAt(message, "parts");
  return Array.isArray(parts) ? parts.map((part) => Object(part).text ?? "").join("") : undefined;
}

/** Some frameworks keep the text of the parts in `content` too, and it must not count twice. */
const repeatsParts = (message: Message): boolean =>
  !!message.content && message.content === textOfParts(message);

const wordFields = (message: Message): string[] =>
  WORDS.filter((field) => field in message && !(field === "content" && repeatsParts(message)));

const wordsOf = (message: Message): unknown[] => wordFields(message).map((field) => valueAt(message, field));

const textsOf = (message: Message): unknown[] => [
  ...wordsOf(message),
  ...CALLS_AND_REASONING.filter((field) => field in message).map((field) => valueAt(message, field)),
];

/** The message with as much of its text as fits. `room.reserve` must have been called for it. */
function* fitted(message: Message, room: Room): Steps<Message> {
  const words: [string, unknown][] = [];
  for (const field of wordFields(message)) words.push([field, yield* room.fit(valueAt(message, field))]);
  const cut: Message = { ...message, ...Object.fromEntries(words) };
  return repeatsParts(message) ? { ...cut, content: textOfParts(cut) } : cut;
}

/** A message, and the length that counts against the limit. Undefined for one that the limit does not cover. */
export interface Entry {
  readonly message: Message;
  readonly length: number | undefined;
}

export function* measureHistory(
  messages: readonly Message[],
  selection: Pick<CommonOptions, "roles" | "scope">,
  measure: Measure,
): Steps<Entry[]> {
  const covers = messageSelector(messages, selection);
  const entries: Entry[] = [];
  for (const [at, message] of messages.entries()) {
    entries.push({
      message,
      length: covers(message, at) ? yield* lengthOf(textsOf(message), measure) : undefined,
    });
    if (shouldYield()) yield;
  }
  return entries;
}

export const totalOf = (entries: readonly Entry[]): number =>
  entries.reduce((total, { length = 0 }) => total + length, 0);

const isUser = (entry?: Entry): boolean => entry?.message.role === "user";
const isInstruction = ({ message: { role } }: Entry): boolean => role === "system" || role === "developer";

/** Drops the oldest turns whole, so that no tool result loses its call. Instructions and the last turn stay. */
function withoutOldTurns(entries: readonly Entry[], limit: number): Entry[] {
  let total = totalOf(entries);
  let start = 0;
  let dropped = 0;
  for (const [at, entry] of entries.entries()) {
    if (total <= limit) break;
    if (isUser(entry) && !isUser(entries[at - 1]) && dropped > 0) {
      [start, total, dropped] = [at, total - dropped, 0];
    }
    if (!isInstruction(entry)) dropped += entry.length ?? 0;
  }
  return entries.filter((entry, at) => at >= start || isInstruction(entry));
}

const mayCut = (entry: Entry): boolean =>
  !!entry.length && !isInstruction(entry) && !/^(assistant|model)$/.test(entry.message.role);

/** Cuts a history to the limit. Undefined if the parts that may not be cut are already over it. */
export function* truncateHistory(
  all: readonly Entry[],
  measure: Measure,
  limit: number,
): Steps<Message[] | undefined> {
  const entries = withoutOldTurns(all, limit);
  if (totalOf(entries) <= limit) return entries.map(({ message }) => message);
  const cuttable = entries.filter(mayCut);
  const left = limit - totalOf(entries.filter((entry) => !mayCut(entry)));
  const room = new Room(measure, left);
  if (left < 0) return undefined;
  for (const { message } of cuttable) {
    for (const words of wordsOf(message)) if (!(yield* room.reserve(words))) return undefined;
    if (shouldYield()) yield;
  }

  // The user's newest words get the room first, so that a long paste does not crowd out the question.
  const byPriority = [...cuttable.filter(isUser).reverse(), ...cuttable.filter((entry) => !isUser(entry))];
  const cut = new Map<Entry, Message>();
  for (const entry of byPriority) {
    cut.set(entry, yield* fitted(entry.message, room));
    if (shouldYield()) yield;
  }
  return entries.flatMap((entry) => {
    const message = cut.get(entry);
    if (!message) return entry.message;
    // Providers refuse an empty message from the user.
    const isEmpty = wordsOf(message).every((words) => Object(words).length === 0);
    return isEmpty && isUser(entry) && entry !== byPriority[0] ? [] : message;
  });
}
