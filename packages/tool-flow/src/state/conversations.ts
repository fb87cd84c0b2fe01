import { failure, type GuardContext } from "@baluster/core";
import { requireId, storeKey } from "@baluster/core/toolkit";
import { Conversation } from "./conversation.js";

const MOST_ATTEMPTS = 200;

/** One guard's conversations in the runner's store. */
export class Conversations {
  readonly #lastRetry = new Map<string, Promise<void>>();

  constructor(
    readonly name: string,
    readonly ttlMs: number,
    readonly shadow: boolean,
  ) {}

  async load(context: GuardContext): Promise<Conversation> {
    // Shadow mode needs state to say what it would do, so it keeps a record that no enforcing guard reads.
    const shadow = this.shadow || (context.dryRun && context.stage !== "toolCall");
    const userId = context.userId === undefined ? undefined : requireId(context, "userId");
    const key = storeKey(
      shadow ? "flow-shadow" : "flow",
      this.name,
      userId,
      requireId(context, "conversationId"),
    );
    const [stored] = await context.store.get([key]);
    return new Conversation(key, stored, this.ttlMs);
  }

  /** Saves a change, making it anew for as long as another check gets there first. */
  async update(context: GuardContext, change: (conversation: Conversation) => void): Promise<void> {
    const save = async (conversation: Conversation) => {
      change(conversation);
      const writes = conversation.writes();
      return writes.length === 0 || context.store.compareAndSet(writes);
    };
    const first = await this.load(context);
    if (await save(first)) return;

    const retry = async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        context.signal?.throwIfAborted();
        if (await save(await this.load(context))) return;
        await new Promise((resume) => setTimeout(resume, Math.random() * Math.min(2 * attempt, 40)));
      }
      throw failure(`the store refused to save a conversation's flow ${MOST_ATTEMPTS} times`);
    };
    // Within a process the losers form a queue, so n results at once cost 2n attempts and not n squared.
    const turn = (this.#lastRetry.get(first.key) ?? Promise.resolve()).then(retry, retry);
    this.#lastRetry.set(first.key, turn);
    try {
      await turn;
    } finally {
      if (this.#lastRetry.get(first.key) === turn) this.#lastRetry.delete(first.key);
    }
  }
}
