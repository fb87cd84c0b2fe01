import { failure, type GuardContext, type Store } from "@baluster/core";
import { decodeRecord, encodeRecord, fingerprint, storeKey } from "@baluster/core/toolkit";
import type { Subject } from "./subject.js";

export interface Judge {
  readonly name: string;
  readonly policy: string;
}

/** Keyed by store: each runner wraps its store in an object of its own, so that object identifies the runner. */
const judgesByRunner = new WeakMap<Store, Map<string, Judge[]>>();

/**
 * A judge's index among the runner's judges of the same name and policy. Their models may differ, so they
 * must not share verdicts. Guards run in order, so every process gives the same indexes.
 */
function indexAmongAlike(judge: Judge, { store, stage }: GuardContext): number {
  const groups = judgesByRunner.get(store) ?? new Map<string, Judge[]>();
  const key = JSON.stringify([stage, judge.name, judge.policy]);
  const alike = groups.get(key) ?? [];
  if (!alike.includes(judge)) judgesByRunner.set(store, groups.set(key, [...alike, judge]));
  return alike.includes(judge) ? alike.indexOf(judge) : alike.length;
}

/** The key of a stored verdict. Undefined without a `conversationId`, as no verdict is stored then. */
export async function verdictKey(judge: Judge, subject: Subject, context: GuardContext) {
  const { userId, conversationId, stage } = context;
  const index = indexAmongAlike(judge, context);
  if (!conversationId) return undefined;
  const hash = await fingerprint({ ...judge, ...subject, seat: index, stage, userId, conversationId });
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
