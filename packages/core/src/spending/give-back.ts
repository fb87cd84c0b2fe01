import type { Context } from "../contract/context.js";
import { misuse } from "../contract/error.js";
import { isObject, type ToolCall } from "../contract/values.js";
import type { Draft } from "../queue/change.js";
import { updateStore } from "../queue/update-store.js";
import { Run, type Setup } from "../runner/run.js";
import { decodeRecord } from "../state/records.js";
import type { Store } from "../state/store.js";
import { type Receipt, receiptKey, refundWrites } from "./receipts.js";
import type { SpendingSetup } from "./spend.js";

/** `runner.giveBack`. Returns whether the call had a receipt. */
export async function giveBack(
  setup: Setup,
  { giveBackWithinMs, queueTimeoutMs }: SpendingSetup,
  call: Pick<ToolCall, "id" | "name">,
  context: Context,
): Promise<boolean> {
  if (giveBackWithinMs === undefined) {
    throw misuse(
      'giveBack needs the runner\'s option "giveBackWithinMs", which keeps a receipt of each call',
    );
  }
  if (!isObject(call) || typeof call.id !== "string" || call.id === "" || typeof call.name !== "string") {
    throw misuse("giveBack takes the call's { id, name } (with wrapTool, the id is context.toolCallId)");
  }
  // A call often fails because its signal has fired, and that must not stop it from being given back.
  const run = new Run(setup, "toolCall", { ...context, signal: undefined });
  run.tool = { id: call.id, name: call.name };
  const key = receiptKey(call, context);
  let firstSeen: string | undefined;

  async function draft(store: Store): Promise<Draft<string[]>> {
    const [expected] = await store.get([key]);
    const receipt = decodeRecord<Receipt>(expected);
    firstSeen ??= expected;
    // Another receipt belongs to a retry under the same id, which may have succeeded.
    if (!receipt || expected !== firstSeen || !(receipt.expiresAt > Date.now()))
      return { writes: [], result: [] };
    const writes = [...(await refundWrites(run, store, receipt.spent)), { key, expected, value: undefined }];
    return { writes, result: [...new Set(receipt.spent.map(({ guard }) => guard))] };
  }

  const change = { draft, timeoutMs: queueTimeoutMs, mustKnow: true };
  const guards = await updateStore(setup.store, change);
  if (guards.length > 0) run.audit({ type: "giveBack", guard: guards[0], guards });
  return guards.length > 0;
}
