import type { Store } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import type { Peer } from "./peer.js";
import type { Tools } from "./tools.js";

/** What the parts of the proxy share about one connection. */
export interface Session {
  readonly client: Peer;
  readonly server: Peer;
  /** Checks tool calls, and results. */
  readonly run: GuardedRun;
  /** Checks the server's other text. It only reports what it cannot read, as no client works without listings. */
  readonly textRun: GuardedRun;
  readonly store: Store;
  readonly tools: Tools;
  /** As the client gave them in `initialize`. */
  clientCapabilities?: unknown;
}

/** A method's name is text from outside, so it stands in a trace only if it looks like a name. */
export const shownMethod = (method: string): string =>
  /^[a-z$][\w/.-]{0,63}$/i.test(method) ? method : "an unknown method";
