import { failure, type GuardContext, type StoreWrite } from "@baluster/core";
import { decodeRecord, encodeRecord } from "@baluster/core/toolkit";
import { EVERYTHING, HashList, quickHash, strongHash } from "./hashes.js";
import { Origin } from "./origin.js";

/** What is known of one conversation: flags, and hashes of where its values came from. */
export class Conversation {
  /** It has read an untrusted result. */
  untrusted: boolean;
  /** Its history has been read once. Until then, state that is missing may have been lost. */
  started: boolean;
  readonly user: Origin;
  readonly tools: Origin;
  /** Destinations that a person approved sending to. */
  readonly approved: HashList;
  /** Addresses that a person approved only fetching, or linking to. */
  readonly approvedLinks: HashList;
  /** The messages and results that have been read already. */
  readonly seen: HashList;
  /** Passages of untrusted results. */
  readonly passages: HashList;
  /** Identifiers with no trusted origin that the model has put in a call. A trusted tool may later return them. */
  readonly written: HashList;

  readonly #lists: Record<string, HashList> = {};
  readonly #savedAt: number;

  constructor(
    readonly key: string,
    readonly stored: string | undefined,
    readonly ttlMs: number,
    /** The limits of the runner that reads for it. */
    readonly limits: GuardContext["limits"],
  ) {
    const record = decodeRecord<Record<string, unknown>>(stored);
    const unreadable = () => failure("a conversation's stored flow cannot be read");
    if (record && typeof record.untrusted !== "boolean") throw unreadable();
    this.untrusted = !!record?.untrusted;
    this.started = !!record?.started;
    this.#savedAt = Number(record?.savedAt ?? 0);

    const strong = strongHash(strongHash("").of(key));
    const list = (name: string, most: number, whenFull: HashList["whenFull"] = "forget") => {
      // After `runner.forget`, nothing is trusted, and any text may be a copy of what was read.
      const blank = record && whenFull === "matchAll" ? EVERYTHING : "";
      const hashes = record && !record.forgotten ? record[name] : blank;
      if (typeof hashes !== "string") throw unreadable();
      this.#lists[name] = new HashList(hashes, whenFull === "forget" ? strong : quickHash, most, whenFull);
      return this.#lists[name];
    };
    // Each has room of its own, so that no flood of results can push out what the user said.
    this.user = new Origin(list("userValues", 2048), list("userPhrases", 2048));
    this.tools = new Origin(list("toolValues", 4096), list("toolPhrases", 2048));
    this.approved = list("approved", 256);
    this.approvedLinks = list("approvedLinks", 256);
    this.seen = list("seen", 1024);
    this.passages = list("passages", 16_384, "matchAll");
    this.written = list("written", 2048, "matchAll");
  }

  vouchesFor(value: string): boolean {
    return this.user.vouchesFor(value) || this.tools.vouchesFor(value);
  }

  /** The write that saves what has changed, if anything has. */
  writes(): StoreWrite[] {
    const { key, stored, ttlMs, untrusted, started } = this;
    // `runner.forget` reads `untrusted`, `savedAt` and `ttlMs`.
    const encode = (savedAt: number) => encodeRecord({ untrusted, started, savedAt, ttlMs, ...this.#lists });
    // Renewing only after a tenth of a lifetime keeps most checks from writing.
    const isFresh = Date.now() - this.#savedAt < ttlMs / 10;
    if (isFresh && encode(this.#savedAt) === stored) return [];
    return [{ key, expected: stored, value: encode(Date.now()), ttlMs }];
  }
}
