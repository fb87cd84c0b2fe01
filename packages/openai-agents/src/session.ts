import type { GuardedRun } from "@baluster/core/adapter";
import type { AgentInputItem, Session } from "@openai/agents";
import { toItem, toMessage } from "./request.js";

type Check = (items: AgentInputItem[]) => Promise<AgentInputItem[]>;
type Fields = Record<string, unknown>;

/** The methods through which the SDK hands a session items: to store, to compare, or to send for compaction. */
const TAKES_ITEMS = /^(addItems|replaceHistory|applyHistory|runCompaction)/;
const HOLDS_ITEMS = /^(items|expectedSuffix|replacement|transaction|mutations)$/;

const guardedSessions = new WeakSet<object>();

/** Whether the target of `withGuards` is a session. */
export const isSession = (target: object): target is Session =>
  typeof Object(target).addItems === "function" && typeof Object(target).getItems === "function";

const isItem = (value: unknown): value is AgentInputItem => !("replacement" in Object(value));

/** Checks a list of items, or the lists that a transaction, a mutation or a model exchange holds. */
async function checkArgument(check: Check, value: unknown): Promise<unknown> {
  if (Array.isArray(value)) {
    if (value.every(isItem)) return value.length > 0 ? check(value) : value;
    return Promise.all(value.map((mutation) => checkArgument(check, mutation)));
  }
  const keys = Object.keys(Object(value)).filter((key) => HOLDS_ITEMS.test(key));
  if (keys.length === 0) return value;
  const checked = { ...(value as Fields) };
  for (const key of keys) {
    const held = checked[key];
    const isOneItem = key === "replacement" && !Array.isArray(held);
    checked[key] = isOneItem ? (await check([held as AgentInputItem]))[0] : await checkArgument(check, held);
  }
  return checked;
}

/** Wraps a session so that items pass the input guards before they are stored. A block throws, and stores nothing. */
export function guardSession(run: GuardedRun, session: Session): Session {
  if (guardedSessions.has(session)) {
    throw new TypeError("[baluster] this session is already guarded, for one context: pass the original");
  }
  const check: Check = async (items) => (await run.input(items.map(toMessage))).map(toItem);
  const guarded = new Proxy(session, {
    get(_, key) {
      const member: unknown = Reflect.get(session, key);
      if (typeof member !== "function" || key === "constructor") return member;
      if (!TAKES_ITEMS.test(String(key))) return member.bind(session);
      return async (...given: unknown[]) => {
        const checked = [];
        for (const one of given) checked.push(await checkArgument(check, one));
        return member.apply(session, checked);
      };
    },
  });
  guardedSessions.add(guarded);
  return guarded;
}
