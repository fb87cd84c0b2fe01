// A framework's session keeps a blocked message. If it stayed in the history, it would block the next turn too,
// or reach the provider once guards that read only the last turn no longer saw it.
import { GuardrailError } from "../contract/error.js";
import { messageText } from "../contract/messages.js";
import { isObject, type Message } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import { encodeRecord, storeKey } from "../state/records.js";
import type { Scope } from "./scope.js";

/** The first messages, from `start` through `end`, of a run of consecutive user messages. */
interface Turn {
  readonly start: number;
  readonly end: number;
  /** The key that it is stored under, then the one that core 0.1 used. */
  readonly keys: readonly [string, string];
}

const isUser = (message: Message | undefined): boolean => message?.role === "user";

const partsOf = (message: Message): unknown[] => [message.content ?? [], Object(message).parts ?? []].flat();

const isText = (part: unknown): boolean =>
  !isObject(part) || typeof part.text === "string" || part.type === "step-start";

/** A chat page adds an assistant's message before the reply, and keeps it empty if the turn is blocked. */
function isPlaceholder(message: Message): boolean {
  const fields = Object.keys(message).every((key) =>
    /^(id|role|content|parts|metadata|providerOptions)$/.test(key),
  );
  return message.role === "assistant" && fields && partsOf(message).every(isText) && !messageText(message);
}

/** A message's content, in a form that does not depend on whether its text is a string or a part. */
function contentOf(message: Message): unknown {
  const others = partsOf(message).filter((part) => !isText(part));
  return others.length > 0 ? [messageText(message), others] : messageText(message);
}

/** The turns that got no reply: those that another user message follows directly, and the last one. */
async function unansweredTurns({ context }: Scope, messages: readonly Message[]): Promise<Turn[]> {
  const keyOf = (print: string) => storeKey("blocked-turn", context.userId, context.conversationId, print);
  const said = [...messages.entries()].filter(([, message]) => !isPlaceholder(message));
  const turns: Turn[] = [];
  let [start, print, olderPrint] = [0, "", ""];
  for (const [place, [at, message]] of said.entries()) {
    const [nextAt = messages.length, next] = said[place + 1] ?? [];
    if (isUser(message) && (!next || isUser(next))) {
      print = await fingerprint([print, contentOf(message)]);
      olderPrint = message.content ? await fingerprint([olderPrint, message.content]) : print;
      turns.push({ start, end: nextAt - 1, keys: [keyOf(print), keyOf(olderPrint)] });
    } else [start, print, olderPrint] = [at + 1, "", ""];
  }
  return turns;
}

async function withoutBlocked({ runner }: Scope, messages: readonly Message[], turns: readonly Turn[]) {
  const older = turns.filter(({ end }) => end < messages.length - 1);
  const records = older.length > 0 ? await runner.store.get(older.flatMap(({ keys }) => keys)) : [];
  const blocked = older.filter((_, at) => (records[2 * at] ?? records[2 * at + 1]) !== undefined);
  const longest = new Map(blocked.map(({ start, end }) => [start, end]));
  let blockedThrough = -1;
  return messages.filter((_, at) => {
    blockedThrough = longest.get(at) ?? blockedThrough;
    return at > blockedThrough;
  });
}

/** Runs `check` on a history, leaving out the turns that it blocked before. */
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
      const write = { key: last.keys[0], expected: undefined, value: encodeRecord({}) };
      await scope.runner.store.compareAndSet([write]).catch(() => {});
    }
    throw error;
  }
}
