import type { Finding, GuardContext, GuardStream, StreamStep } from "@baluster/core";
import { awaited, pace, type Steps } from "@baluster/core/toolkit";
import { type FindMentions, LONGEST_MENTION } from "./mentions.js";

const BLOCK_LENGTH = 8192;

/**
 * The tokens that a reply mentions before each of its values. A value must not get one of them: the whole reply would
 * then have that mention revealed, while a stream has released it already.
 *
 * The text between values is read in blocks that depend on the text alone, so any chunking gives the same answers.
 */
export class EarlierTokens {
  readonly #find: FindMentions;
  /** By token, the offset of the first block that mentions it. */
  readonly #firstSeen = new Map<string, number>();
  #unread = "";
  #offset = 0;

  constructor(find: FindMentions) {
    this.#find = find;
  }

  /** Takes more of the reply. */
  add(text: string): void {
    this.#unread += text;
  }

  /** Wraps a stream so that its text is added here as it comes. */
  following(stream: GuardStream, context: GuardContext): GuardStream {
    return { ...stream, push: (chunk) => pace(this.#push(stream, chunk), context) };
  }

  *#push(stream: GuardStream, chunk: string): Steps<StreamStep> {
    this.add(chunk);
    const step = yield* awaited(stream.push(chunk));
    yield* this.#readAllBut(stream.held?.().length ?? Infinity);
    return step;
  }

  /** Reads whole blocks, short of the last `held` characters, which may still turn out to hold a value. */
  *#readAllBut(held: number): Steps<void> {
    while (this.#unread.length - held > BLOCK_LENGTH + LONGEST_MENTION) {
      this.#read(BLOCK_LENGTH + LONGEST_MENTION, BLOCK_LENGTH);
      yield;
    }
  }

  /** Reads up to the next value, and skips it. */
  *readUpTo({ start, end }: Finding): Steps<void> {
    yield* this.#readAllBut(this.#offset + this.#unread.length - start);
    this.#read(start - this.#offset, end - this.#offset);
  }

  /** Whether the token is mentioned before a value that has been read up to. */
  has(token: string, { start }: Finding): boolean {
    return (this.#firstSeen.get(token) ?? Infinity) <= start;
  }

  #read(length: number, advance: number): void {
    for (const { tokens } of this.#find(this.#unread.slice(0, length))) {
      for (const { text } of tokens) if (!this.#firstSeen.has(text)) this.#firstSeen.set(text, this.#offset);
    }
    this.#unread = this.#unread.slice(advance);
    this.#offset += advance;
  }
}
