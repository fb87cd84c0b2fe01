import {
  allow,
  type Confirm,
  confirm,
  createRunner,
  type GuardList,
  type Store,
  toolCallGuard,
} from "../index.js";

export const context = { conversationId: "c", userId: "u" };
export const call = {
  id: "call-1",
  name: "refund",
  args: { amount: 500, to: { iban: "DE02", name: "Ada" } },
};

export const asking = (details?: Partial<Confirm>, options?: object) =>
  toolCallGuard(() => confirm("large", details), { name: "asking", ...options });

/** Lets `limit` calls through, counted under a key of the store. */
export const counting = (limit: number, keyOf = (_userId?: string) => "count", name = "counting") =>
  toolCallGuard(
    async (_, { store, userId }) => {
      const key = keyOf(userId);
      const [expected] = await store.get([key]);
      const count = Number(expected ?? 0) + 1;
      return count > limit ? "too many" : allow({ writes: [{ key, expected, value: `${count}` }] });
    },
    { name },
  );

/** A runner, and checks on it whose results are left untyped. */
export function checking(guards: GuardList, store?: Store) {
  const runner = createRunner({ guards, store });
  const check = (change?: object, who: object = context): Promise<any> =>
    runner.checkToolCall({ ...call, ...change }, who);
  async function approve(change?: object) {
    const { request } = await check(change);
    await runner.approve(request.id, { by: "ada" }, context);
    return request;
  }
  return { runner, check, approve };
}

export const times = <T>(count: number, work: (at: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, at) => work(at)));

export function tally(results: { action: string; code?: string }[]) {
  const counts: Record<string, number> = {};
  for (const { action, code = action } of results) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}
