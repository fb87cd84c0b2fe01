import type { Context } from "../contract/context.js";
import type { Message, ToolCall } from "../contract/values.js";
import { Recent } from "../helpers/recent.js";
import { storeKey } from "../state/records.js";
import { copy } from "../text/containers.js";

/** A call as the model wrote it. */
export interface IssuedCall extends Omit<ToolCall, "id"> {
  /** The checked prompt that led to it. Undefined if two open calls share the id. */
  readonly messages: readonly Message[] | undefined;
}

const keyOf = ({ userId, conversationId }: Context, id: string): string =>
  storeKey("issued", userId, conversationId, id);

/** Remembers the prompt behind each call, because frameworks do not pass it to the hooks that check calls. */
export class IssuedCalls {
  readonly #calls = new Recent<string, IssuedCall>();
  readonly #handedOut = new Recent<string, ToolCall>();

  note(context: Context, { id, name, args }: ToolCall): void {
    const key = keyOf(context, id);
    // Runs may share an agent, and one must not be judged by another's prompt.
    this.#calls.set(key, { name, args, messages: this.#calls.has(key) ? undefined : context.messages });
  }

  get(context: Context, id: string): IssuedCall | undefined {
    return this.#calls.get(keyOf(context, id));
  }

  /** Notes a call that the application is to run, with the arguments that it was given. */
  handOut(context: Context, call: ToolCall): void {
    this.#handedOut.set(keyOf(context, call.id), copy(call));
  }

  handedOut(context: Context, id: string): ToolCall | undefined {
    return this.#handedOut.get(keyOf(context, id));
  }

  forget(context: Context, id: string): void {
    this.#calls.delete(keyOf(context, id));
  }
}
