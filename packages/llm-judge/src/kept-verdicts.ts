import { failure, type GuardContext, type Store } from "@baluster/core";
import { decodeRecord, encodeRecord, fingerprint, storeKey } from "@baluster/core/toolkit";
import type { Subject } from "./subject.js";

export interface Judge {
  readonly name: string;
  readonly policy: string;
}

/** Each runner wraps its store, so a store stands for one runner here. */
const judgesByRunner = new WeakMap<Store, Map<string, Judge[]>>();

/**
 * A judge's place among the runner's judges of the same name and policy. Their models may differ, so one
 * must not answer for another. Guards run in order, so every process gives the same places.
 */
function seatOf(judge: Judge, { store, stage }: GuardContext): number {
  const benches = judgesByRunner.get(store) ?? new Map<string, Judge[]>();
  const key = JSON.stringify([stage, judge.name, judge.policy]);
  const bench = benches.get(key) ?? [];
  if (!bench.includes(judge)) judgesByRunner.set(store, benches.set(key, [...bench, judge]));
  return bench.includes(judge) ? bench.indexOf(judge) : bench.length;
}

/** Undefined outside a conversation, where nothing is kept. */
export async function verdictKey(judge: Judge, subject: Subject, context: GuardContext) {
  const { userId, conversationId, stage } = context;
  const seat = seatOf(judge, context);
  if (!conversationId) return undefined;
  const hash = await fingerprint({ ...judge, ...subject, seat, stage, userId, conversationId });
  return storeKey("verdict", userId, conversationId, hash);
}

/** Whether the kept verdict is a violation, or undefined if there is none. */
export async function recall(store: Store, key: string): Promise<boolean | undefined> {
  const [stored] = await store.get([key]);
  const record = decodeRecord<{ violation?: unknown }>(stored);
  if (!record) return undefined;
  if (typeof record.violation !== "boolean") throw failure("a stored verdict is malformed");
  return record.violation;
}

export async function keep(store: Store, key: string, violation: boolean, ttlMs: number): Promise<void> {
  await store.compareAndSet([{ key, expected: undefined, value: encodeRecord({ violation }), ttlMs }]);
}
