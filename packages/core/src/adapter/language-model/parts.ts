// Describes a language model's parts as the events of the reply layer.
import type { Context } from "../../contract/context.js";
import { isObject, type ToolCall } from "../../contract/values.js";
import { parseJson } from "../../text/json-text.js";
import type { GuardedRun } from "../guarded-run.js";
import { fields, pass, type ReplyEvent } from "../reply/events.js";
import { cleanFailure } from "./errors.js";
import type { ModelHost, ModelPart, ModelResult } from "./types.js";

/** Version 2 gives a number, and later versions its `total`. */
function tokens(count: unknown): number | undefined {
  const total = isObject(count) ? count.total : count;
  return typeof total === "number" ? total : undefined;
}

function usageOf(usage: unknown): Context["usage"] {
  if (!isObject(usage)) return undefined;
  const [inputTokens, outputTokens] = [tokens(usage.inputTokens), tokens(usage.outputTokens)];
  const known = inputTokens !== undefined || outputTokens !== undefined;
  return {
    inputTokens,
    outputTokens,
    totalTokens: known ? (inputTokens ?? 0) + (outputTokens ?? 0) : undefined,
  };
}

function signatureOf({ providerMetadata }: ModelPart): string | undefined {
  return Object.values(providerMetadata ?? {}).find((entry) => typeof entry?.signature === "string")
    ?.signature;
}

const isWhole = (args = ""): boolean => args.endsWith("}") && parseJson(args) !== undefined;

/** Log probabilities spell out the reply as the model wrote it. */
export function withoutLogprobs<Holder extends object>(holder: Holder): Holder {
  const { providerMetadata } = holder as { providerMetadata?: Record<string, object | undefined> };
  if (!providerMetadata) return holder;
  const entries = Object.entries(providerMetadata).map(([provider, entry]) => {
    const { logprobs, ...rest } = Object(entry);
    return [provider, logprobs === undefined ? entry : rest];
  });
  return { ...holder, providerMetadata: Object.fromEntries(entries) };
}

/** Reads one reply, whole or streamed, and gives each checked part to `send`. */
export class PartReader {
  readonly #calls: ToolCall<string>[] = [];
  /** By call id, the arguments so far. They are checked and sent whole, as an escape could hide a match in a piece. */
  readonly #inputs = new Map<unknown, string>();
  /** The id of the call whose arguments the last part added to. */
  #writing: unknown;
  #failed = false;

  constructor(
    readonly run: GuardedRun,
    readonly host: ModelHost,
    readonly send: (part: ModelPart) => void,
  ) {}

  /** A part of a whole reply, at this place in it. */
  *content(part: ModelPart, block: number): Iterable<ReplyEvent> {
    if (part.type !== "text" && part.type !== "reasoning") return yield* this.#other(part);
    const { text: written, ...rest } = part;
    const checked = { text: "" };
    const write = (text: string) => Object.assign(checked, { text });
    yield { type: part.type, block, text: `${written}`, signature: signatureOf(part), write };
    yield fields(rest, (clean) => this.send({ ...clean, ...checked }), { block });
  }

  *streamed(part: ModelPart): Iterable<ReplyEvent> {
    // A raw chunk holds unchecked text that may be cut in the middle of a match, so it is dropped.
    if (part.type === "raw") return;
    // Arguments that are complete keep their place, as some providers end them only with the reply.
    const writing = this.#writing;
    this.#writing = part.type === "tool-input-delta" ? part.id : undefined;
    if (writing !== this.#writing && isWhole(this.#inputs.get(writing))) yield* this.#showInput(writing);
    const [type, phase] = part.type.split("-");
    if (type === "text" || type === "reasoning") {
      if (phase === "delta") return yield* this.#delta(type, part);
      if (phase === "start" || phase === "end") return yield* this.#edge(type, part);
    }
    switch (part.type) {
      case "tool-input-start":
        yield { type: "break" };
        return yield fields(part, this.send);
      case "tool-input-delta":
        this.#inputs.set(part.id, `${this.#inputs.get(part.id) ?? ""}${part.delta}`);
        if (part.providerMetadata) yield fields({ ...part, delta: "" }, this.send, { partial: true });
        return;
      case "tool-input-end":
        yield* this.#showInput(part.id);
        return yield fields(part, this.send);
      case "error":
        this.#failed = true;
        if (!(part.error instanceof Error)) return yield fields(part, this.send);
        return yield pass(() => cleanFailure(this.run, part.error).then(() => this.send(part)));
      case "finish":
        for (const id of this.#inputs.keys()) yield* this.#showInput(id);
        yield this.end(part);
        return yield fields(part, this.send);
      default:
        yield* this.#other(part);
    }
  }

  end({ usage, finishReason }: ModelResult | ModelPart): ReplyEvent {
    const reason = isObject(finishReason) ? finishReason.unified : finishReason;
    return { type: "end", usage: usageOf(usage), failed: this.#failed || reason === "error" };
  }

  *#edge(type: "text" | "reasoning", part: ModelPart): Iterable<ReplyEvent> {
    const [block, signature] = [`${type} ${part.id}`, signatureOf(part)];
    if (signature && type === "reasoning") yield { type, block, text: "", signature, write() {} };
    yield { type: part.type.endsWith("start") ? "open" : "close", block };
    yield fields(part, this.send, { block });
  }

  *#delta(type: "text" | "reasoning", part: ModelPart): Iterable<ReplyEvent> {
    let head: ModelPart = { ...part, delta: "" };
    let sent = false;
    const write = (delta: string) => {
      sent = true;
      this.send({ ...head, delta });
    };
    const { type: _, id, delta: text, ...beside } = part;
    const hasMore = Object.values(beside).some((value) => value !== undefined);
    const setHead = (clean: ModelPart) => {
      head = clean;
    };
    if (hasMore) yield fields(head, setHead, { partial: true });
    yield { type, block: `${type} ${id}`, text: `${text}`, signature: signatureOf(part), write };
    // The metadata, such as a signature, must go out even if a redaction took all of this delta's text.
    if (hasMore) yield pass(() => sent || write(""));
  }

  *#showInput(id: unknown): Iterable<ReplyEvent> {
    const written = this.#inputs.get(id);
    this.#inputs.delete(id);
    if (!written) return;
    yield pass(async () => {
      this.send({ type: "tool-input-delta", id, delta: await this.run.displayArguments(written) });
    });
  }

  *#other(part: ModelPart): Iterable<ReplyEvent> {
    const call = { id: `${part.toolCallId}`, name: `${part.toolName}` };
    if (part.type === "tool-call") return yield* this.#call(call, part);
    if (part.type === "custom") this.run.uninspected("output", "content of type custom");
    if (part.type === "source") {
      const isBlocked = (clean: ModelPart) => Object.keys(part).some((key) => part[key] && !clean[key]);
      return yield fields(part, (clean) => isBlocked(clean) || this.send(clean));
    }
    if (part.type !== "tool-result") return yield fields(part, this.send);
    const { result: value, ...rest } = part;
    let outcome = {};
    yield {
      type: "result",
      call,
      value,
      isError: !!part.isError,
      write(verdict) {
        outcome =
          verdict.action === "pass" ? { result: verdict.value } : { result: verdict.message, isError: true };
      },
    };
    yield fields(rest, (clean) => this.send({ ...clean, ...outcome }));
  }

  *#call(named: Pick<ToolCall, "id" | "name">, part: ModelPart): Iterable<ReplyEvent> {
    const { input: written, ...rest } = part;
    const call = { ...named, args: written as string };
    const local = this.host.toolKind(call.name) === "caller" ? "caller" : "guarded";
    const runBy = part.providerExecuted ? "provider" : local;
    if (runBy === "guarded") this.#calls.push(call);
    let input: unknown;
    yield* this.#showInput(call.id);
    yield {
      type: "call",
      call,
      runBy,
      write: async (args) => {
        input = args;
        // These calls are held to the end, so the list is complete when the first is written.
        if (call === this.#calls[0]) await this.host.onCalls?.(this.#calls, this.run);
      },
    };
    yield fields(rest, (clean) => this.send({ ...clean, input }));
  }
}
