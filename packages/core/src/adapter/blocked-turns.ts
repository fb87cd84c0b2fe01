// A framework's session keeps a blocked message. Left in, it would block the next turn too, or reach the provider
// once it is old.
import { GuardrailError } from "../contract/error.js";
import type { Message } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import { encodeRecord, storeKey } from "../state/records.js";
import type { Scope } from "./scope.js";

/** The messages from `start` through `end`, with which a run of user messages opens. */
interface Turn {
  readonly start: number;
  readonly end: number;
  readonly key: string;
}

const isUser = (message: Message | undefined): boolean => message?.role === "user";

/** Only a turn that another user message follows can have gone unanswered, or else the last one. */
async function unansweredTurns({ context }: Scope, messages: readonly Message[]): Promise<Turn[]> {
  const turns: Turn[] = [];
  let [start, print] = [0, ""];
  for (const [end, message] of messages.entries()) {
    if (isUser(message) && (end === messages.length - 1 || isUser(messages[end + 1]))) {
      print = await fingerprint([print, message.content]);
      turns.push({
        start,
        end,
        key: storeKey("blocked-turn", context.userId, context.conversationId, print),
      });
    } else [start, print] = [end + 1, ""];
  }
  return turns;
}

async function withoutBlocked({ runner }: Scope, messages: readonly Message[], turns: readonly Turn[]) {
  const older = turns.filter(({ end }) => end < messages.length - 1);
  const records = older.length > 0 ? await runner.store.get(older.map(({ key }) => key)) : [];
  const longest = new Map(
    older.filter((_, at) => records[at] !== undefined).map(({ start, end }) => [start, end]),
  );
  let blockedThrough = -1;
  return messages.filter((_, at) => {
    blockedThrough = longest.get(at) ?? blockedThrough;
    return at > blockedThrough;
  });
}

/** Runs `check` on a history less the turns that it blocked before. */
export async function skippingBlockedTurns<Messages extends readonly Message[]>(
  scope: Scope,
  messages: Messages,
  check: (messages: Messages) => Promise<Messages>,
): Promise<Messages> {
  if (scope.context.conversationId === undefined) return check(messages);
  // If this fails, all the messages stay and are checked again.
  const turns = await unansweredTurns(scope, messages).catch(() => []);
  const kept = await withoutBlocked(scope, messages, turns).catch(() => messages);
  try {
    return await check(kept as Messages);
  } catch (error) {
    const last = turns.at(-1);
    if (GuardrailError.is(error) && error.code === "violation" && last?.end === messages.length - 1) {
      const write = { key: last.key, expected: undefined, value: encodeRecord({}) };
      await scope.runner.store.compareAndSet([write]).catch(() => {});
    }
    throw error;
  }
}
