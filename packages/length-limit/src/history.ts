import type { CommonOptions, Message } from "@baluster/core";
import { messageSelector } from "@baluster/core/toolkit";
import type { Measure } from "./measure.js";
import { lengthOf, Room } from "./values.js";

type WithCalls = Message & { readonly tool_calls?: unknown; readonly toolCalls?: unknown };

/** A message, and the length that counts against the limit. Undefined for one that the limit does not cover. */
export interface Entry {
  readonly message: Message;
  readonly length: number | undefined;
}

export function measureHistory(
  messages: readonly WithCalls[],
  selection: Pick<CommonOptions, "roles" | "scope">,
  measure: Measure,
): Entry[] {
  const covers = messageSelector(messages, selection);
  return messages.map((message, at) => {
    const texts = [message.content, message.tool_calls ?? message.toolCalls];
    return { message, length: covers(message, at) ? lengthOf(texts, measure) : undefined };
  });
}

export const totalOf = (entries: readonly Entry[]): number =>
  entries.reduce((total, { length = 0 }) => total + length, 0);

const isUser = (entry?: Entry): boolean => entry?.message.role === "user";
const isInstruction = ({ message: { role } }: Entry): boolean => role === "system" || role === "developer";

/** Whole turns, so that no tool result loses its call. Instructions and the last turn stay. */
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
  !!entry.length && !isInstruction(entry) && entry.message.role !== "assistant";

/** Undefined if what may not be cut is over the limit by itself. */
export function truncateHistory(
  all: readonly Entry[],
  measure: Measure,
  limit: number,
): Message[] | undefined {
  const entries = withoutOldTurns(all, limit);
  if (totalOf(entries) <= limit) return entries.map(({ message }) => message);
  const cuttable = entries.filter(mayCut);
  const left = limit - totalOf(entries.filter((entry) => !mayCut(entry)));
  const room = new Room(measure, left);
  if (left < 0 || !cuttable.every(({ message }) => room.reserve(message.content))) return undefined;

  // The user's newest words get the room first, so that a long paste does not crowd out the question.
  const byPriority = [...cuttable.filter(isUser).reverse(), ...cuttable.filter((entry) => !isUser(entry))];
  const contents = new Map(byPriority.map((entry) => [entry, room.fit(entry.message.content)]));
  return entries.flatMap((entry) => {
    if (!contents.has(entry)) return entry.message;
    const content = contents.get(entry) as Message["content"];
    // Providers refuse an empty message from the user.
    return content?.length === 0 && isUser(entry) && entry !== byPriority[0]
      ? []
      : { ...entry.message, content };
  });
}
