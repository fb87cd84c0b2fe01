import type { GuardContext } from "@baluster/core";
import { pace, requireId, type Steps, storeKey, updateStore } from "@baluster/core/toolkit";
import { Conversation } from "./conversation.js";

/** One guard's conversations in the runner's store. */
export class Conversations {
  constructor(
    readonly name: string,
    readonly ttlMs: number,
    readonly shadow: boolean,
  ) {}

  async load(context: GuardContext, store = context.store): Promise<Conversation> {
    // Shadow mode needs state to say what it would do, so it keeps a record that no enforcing guard reads.
    const shadow = this.shadow || (context.dryRun && context.stage !== "toolCall");
    const userId = context.userId === undefined ? undefined : requireId(context, "userId");
    const key = storeKey(
      shadow ? "flow-shadow" : "flow",
      this.name,
      userId,
      requireId(context, "conversationId"),
    );
    const [stored] = await store.get([key]);
    return new Conversation(key, stored, this.ttlMs, context.limits);
  }

  /** Saves a change. It is made again if another check writes first. */
  update(context: GuardContext, change: (conversation: Conversation) => Steps<void>): Promise<undefined> {
    return updateStore(context.store, {
      signal: context.signal,
      draft: async (store) => {
        const conversation = await this.load(context, store);
        await pace(change(conversation), context);
        return { writes: conversation.writes(), result: undefined };
      },
    });
  }
}
