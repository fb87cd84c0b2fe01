import type { Context, Runner } from "@baluster/core";
import type { AdapterOptions } from "@baluster/core/adapter";

/** The options of `createProxy`: those of every adapter, and the two ends of the connection. */
export interface ProxyOptions<Deps = unknown> extends AdapterOptions {
  /** Sends the client one message, as JSON with no line break. */
  readonly toClient: (json: string) => void;
  /** Sends the server one message, as JSON with no line break. */
  readonly toServer: (json: string) => void;
  /** The context of every check. Its `userId` is recorded as the person who answers a confirmation. */
  readonly context?: Context<Deps>;
  /** Leaves a tool out of the listing. Calls to it are still checked by the guards. Default: all are listed. */
  readonly hidesTool?: (name: string) => boolean | Promise<boolean>;
  /**
   * Checks the server's text that is no result: instructions, listings, notifications and requests. Give it a runner
   * without `toolFlow`, which would count that text as an untrusted result. Default: the same runner.
   */
  readonly textRunner?: Runner<Deps>;
}

/** One guarded connection between a client and a server. */
export interface McpProxy {
  /** Takes a message that the client sent, as JSON. */
  fromClient(json: string): void;
  /** Takes a message that the server sent, as JSON. */
  fromServer(json: string): void;
  /** Says that the client has gone. Resolves when each of its requests has been refused or sent to the server. */
  clientClosed(): Promise<void>;
  /** Says that the server has gone. Resolves when every open request has been answered, if need be with `reason`. */
  serverClosed(reason: string): Promise<void>;
}
