// One end of the connection, in JSON-RPC.
import { readJson, writeJson } from "../exact-json.js";
import { type Fields, INTERNAL_ERROR, INVALID_REQUEST, isFields, protocolError } from "../protocol.js";

export type Id = string | number | bigint;

/** A request, or without an id a notification. */
export interface Call {
  readonly id?: Id | undefined;
  readonly method: string;
  readonly params?: Fields | undefined;
}

export type Request = Call & { readonly id: Id };

export const CANCELLED = "notifications/cancelled";

const KNOWN_FIELD = /^(jsonrpc|id|method|params|result|error)$/;

export const isId = (id: unknown): id is Id => ["string", "number", "bigint"].includes(typeof id);

interface Waiter {
  resolve(result: Fields): void;
  reject(error: unknown): void;
}

/** Messages are rebuilt from their known fields, so the other end reads exactly what was checked. */
export class Peer {
  readonly #write: (json: string) => void;
  readonly #onDropped: (what: string) => void;
  readonly #waiting = new Map<Id, Waiter>();
  #closed: Error | undefined;

  constructor(write: (json: string) => void, onDropped: (what: string) => void) {
    this.#write = write;
    this.#onDropped = onDropped;
  }

  send(message: Fields | Call): void {
    this.#write(writeJson({ jsonrpc: "2.0", ...message }));
  }

  fail(id: Id, error: unknown): void {
    const { code, message, data } = Object(error);
    this.send({ id, error: { code: Number.isInteger(code) ? code : INTERNAL_ERROR, message, data } });
  }

  /** Gives the result, or throws the peer's error. After an abort, its answer is dropped. */
  request(request: Request, signal?: AbortSignal): Promise<Fields> {
    const { id } = request;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#closed) throw this.#closed;
      if (this.#waiting.has(id)) throw protocolError(INVALID_REQUEST, "[baluster] this id is in use");
      const waiter = { resolve, reject };
      this.#waiting.set(id, waiter);
      signal?.addEventListener("abort", () => {
        if (this.#waiting.get(id) === waiter) this.#take(id)?.reject(signal.reason);
      });
      this.send(request);
    });
  }

  /** Fails the requests that wait for this peer, and all later ones. */
  close(reason: string): void {
    this.#closed = protocolError(INTERNAL_ERROR, `[baluster] ${reason}`);
    for (const id of [...this.#waiting.keys()]) this.#take(id)?.reject(this.#closed);
  }

  /** Hands each response to the request that waits for it, and gives the requests and notifications. */
  read(json: string): Call[] {
    let parsed: unknown;
    try {
      parsed = readJson(json);
    } catch {
      if (json.trim()) this.#onDropped("a line that is not JSON");
      return [];
    }
    // Revision 2025-03-26 allows a batch.
    return [parsed].flat().flatMap((message) => this.#readMessage(isFields(message) ? message : {}));
  }

  #take(id: Id): Waiter | undefined {
    const waiter = this.#waiting.get(id);
    this.#waiting.delete(id);
    return waiter;
  }

  #readMessage(message: Fields): Call[] {
    const { id, method, params, result, error } = message;
    if (!Object.keys(message).every((key) => KNOWN_FIELD.test(key))) this.#onDropped("an unknown field");
    if (typeof method === "string") {
      const hasParams = isFields(params) || params === undefined || params === null;
      if (hasParams && (id === undefined || isId(id))) return [{ id, method, params: params ?? undefined }];
      if (isId(id)) this.fail(id, protocolError(INVALID_REQUEST, "[baluster] params must be an object"));
      this.#onDropped("a request that is not valid");
      return [];
    }
    const waiter = isId(id) ? this.#take(id) : undefined;
    if (!waiter) this.#onDropped("a message that answers no open request");
    else if (isFields(error))
      waiter.reject(protocolError(Number(error.code), `${error.message}`, error.data));
    else if (isFields(result)) waiter.resolve(result);
    else waiter.reject(protocolError(INTERNAL_ERROR, "[baluster] the response has no result"));
    return [];
  }
}
