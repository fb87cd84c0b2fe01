import type { Message } from "../../contract/values.js";
import type { GuardedRun } from "../guarded-run.js";
import type { ReplyFormat } from "../replies.js";
import type { Fields } from "./json.js";
import type { ClientTools } from "./tools.js";

/** One request of a client, and its reply. */
export interface Exchange {
  /** The run, with the request's signal in its context. Once the request has passed, its prompt is there too. */
  readonly run: GuardedRun;
  readonly tools: ClientTools;
  /** The format that the request asked for. */
  readonly format?: ReplyFormat | undefined;
  /** The reply is fetched by id, perhaps not for the first time, so its calls may have run already. */
  readonly stored: boolean;
  /** The parameters in the request's address. */
  readonly query: Fields;
}

/** A request that may be sent. */
export interface CheckedRequest {
  readonly body: Fields;
  /** The checked prompt, for the context of later stages. */
  readonly messages?: readonly Message[];
  readonly format?: ReplyFormat;
}

/** How one endpoint is guarded. A request that no route matches is reported as uninspected. */
export interface Route {
  /** Tested against the method and the path, as in "post /v1/messages". */
  readonly match: RegExp;
  /** Checks a copy of the body. A route without this fetches something that the provider has stored. */
  request?(exchange: Exchange, body: Fields): Promise<CheckedRequest>;
  /** Checks a whole reply in place. Default: its strings are cleaned, and none counts as the answer. */
  whole?(exchange: Exchange, reply: Fields): Promise<void>;
  /** The keys that the default leaves as they are. */
  readonly keep?: readonly string[];
  /** Checks a streamed reply. */
  stream?(exchange: Exchange, events: AsyncIterable<Fields>): AsyncIterable<Fields>;
  /** Whether the stream is lines of JSON, and not server-sent events. */
  readonly lines?: boolean;
}
