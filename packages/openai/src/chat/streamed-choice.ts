import type { Context } from "@baluster/core";
import type { ReplyStream } from "@baluster/core/adapter";
import { mapText } from "@baluster/core/toolkit";
import { type Exchange, type Fields, fieldsOf, isFields, listOf, textOf } from "../wire.js";
import { callsOf, isReply, withClearedCalls } from "./reply.js";

const TRANSCRIPT = "audio.transcript";

/** Adds a piece of a call to what has come so far. */
function extend(whole: Fields, piece: Fields): Fields {
  for (const [key, value] of Object.entries(piece)) {
    if (key === "function" || key === "custom")
      whole[key] = value && extend(fieldsOf(whole[key]), fieldsOf(value));
    else if (key === "arguments" || key === "input") whole[key] = textOf(whole[key]) + textOf(value);
    else if (value || !(key in whole)) whole[key] = value;
  }
  return whole;
}

/** The texts in some deltas, joined field by field, as a reader of the stream would join them. */
function joinedTexts(deltas: readonly Fields[]): string[] {
  const texts = new Map<string | undefined, string>();
  mapText(deltas, (text, { kind, key }) => {
    if (kind === "string") texts.set(key, (texts.get(key) ?? "") + text);
    return text;
  });
  return [...texts.values()];
}

/** The deltas of one choice. */
export class StreamedChoice {
  readonly #exchange: Exchange;
  readonly #texts = new Map<string, ReplyStream>();
  readonly #calls: Fields[] = [];
  #legacyCall: Fields | undefined;
  /** Fields that are not plain text, such as annotations. They can be checked only once all have come. */
  readonly #others = new Map<string, Fields[]>();
  #hadAudio = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  /** Gives what can be released of a delta now. */
  async take(delta: Fields): Promise<Fields> {
    const released: Fields = {};
    for (const [field, value] of Object.entries(delta)) {
      if (!value || field === "role") released[field] = value;
      else if (field === "tool_calls") for (const piece of listOf(value)) this.#takeCall(piece);
      else if (field === "function_call") this.#legacyCall = extend(this.#legacyCall ?? {}, fieldsOf(value));
      else if (typeof value === "string") released[field] = await this.#push(field, value);
      else if (field === "audio" && isFields(value)) released.audio = await this.#takeAudio(value);
      else if (this.#others.has(field)) this.#others.get(field)?.push({ [field]: value });
      else this.#others.set(field, [{ [field]: value }]);
    }
    return released;
  }

  async endText(usage: Context["usage"]): Promise<Fields[]> {
    const final = callsOf(this.#message()).length === 0;
    const run = this.#exchange.run.with({ final, usage });
    const deltas: Fields[] = [];
    for (const [field, stream] of this.#texts) {
      const rest = await stream.end(isReply(field) || field === TRANSCRIPT ? { final, usage } : undefined);
      if (rest) deltas.push(field === TRANSCRIPT ? { audio: { transcript: rest } } : { [field]: rest });
    }
    const replied = ["content", "refusal", TRANSCRIPT].some((field) => this.#texts.has(field));
    // An empty reply is checked too, as it may lack what a guard requires.
    if (final && !replied && !this.#others.has("content")) await run.reply("");
    const withOthers = [deltas];
    for (const [field, held] of this.#others) {
      const texts = joinedTexts(held);
      const checked = await (field === "content" ? run.output(texts) : run.display(texts));
      if (checked === texts) withOthers.push(held);
      else run.uninspected("output", "a streamed field that is not text, so it was left out");
    }
    return withOthers.flat();
  }

  async endCalls(): Promise<Fields[]> {
    const { tool_calls, function_call } = await withClearedCalls(this.#exchange, this.#message());
    const deltas: Fields[] = listOf(tool_calls).map((call, index) => ({ tool_calls: [{ ...call, index }] }));
    return function_call ? [...deltas, { function_call }] : deltas;
  }

  cancel(): void {
    for (const stream of this.#texts.values()) stream.cancel();
  }

  #message(): Fields {
    return { tool_calls: this.#calls, function_call: this.#legacyCall };
  }

  #push(field: string, text: string): Promise<string> {
    const { run, format } = this.#exchange;
    const own = isReply(field) || field === TRANSCRIPT ? run : run.with({ final: false });
    const stream = this.#texts.get(field) ?? own.openReply(field === "content" ? format : "text");
    this.#texts.set(field, stream);
    return stream.push(text);
  }

  #takeCall(piece: Fields): void {
    const known = this.#calls.findLast(({ index }) => index === piece.index);
    // Some servers give every call the same index, or none.
    if (known && !(piece.id && known.id && piece.id !== known.id)) extend(known, piece);
    else this.#calls.push(extend({}, piece));
  }

  async #takeAudio(audio: Fields): Promise<Fields> {
    if (!this.#hadAudio) this.#exchange.run.uninspected("output", "content of type audio");
    this.#hadAudio = true;
    if (!audio.transcript) return audio;
    return { ...audio, transcript: await this.#push(TRANSCRIPT, textOf(audio.transcript)) };
  }
}
