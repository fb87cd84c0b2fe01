import type { Message } from "@baluster/core";
import { type GuardedRun, Recent } from "@baluster/core/adapter";
import type OpenAI from "openai";

/** A call that the model has made, with the checked prompt that led to it. */
export interface IssuedCall {
  readonly name: string;
  readonly args: string;
  readonly messages: readonly Message[] | undefined;
}

/** What the requests and tools of one `withGuards` tell each other. */
export interface Session {
  readonly run: GuardedRun;
  /** The tools whose calls are checked when they run, and so not when the model makes them. */
  readonly checkedLater: Set<string> | "all";
  /** By call id, until the call is first checked. */
  readonly issued: Recent<string, IssuedCall>;
  /** By call id, the tool's name, as a request that continues a stored response does not repeat it. */
  readonly names: Recent<string, string>;
  /** By call id, the results that guards have seen. */
  readonly results: Recent<string, string>;
}

export const newSession = (run: GuardedRun): Session => ({
  run,
  checkedLater: new Set(),
  issued: new Recent(),
  names: new Recent(),
  results: new Recent(),
});

/** What lies behind each client that `withGuards` has made. */
export const guardedClients = new WeakMap<object, { readonly client: OpenAI; readonly session: Session }>();
