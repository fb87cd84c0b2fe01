// The Responses API repeats its output: in deltas, and again when a text, a part, an item and the response end.

import {
  type GuardedReply,
  guardReply,
  pass,
  type ReplyEvent,
  type ReplyFormat,
} from "@baluster/core/adapter";
import {
  type Draft,
  type Exchange,
  type Fields,
  listOf,
  type Slot,
  textOf,
  wordOf,
} from "@baluster/core/adapter/client";
import { argumentsOf, isCallItem, readCall } from "../tools/call.js";
import { formatOf, usageOf } from "../wire.js";

/** Calls of built-in tools that the application carries out or answers. */
const COMMANDS = [
  "computer_call",
  "local_shell_call",
  "shell_call",
  "apply_patch_call",
  "mcp_approval_request",
];
/** The fields of those calls that guards must not change, because that would change what runs. */
const COMMAND_FIELDS = ["action", "actions", "operation", "arguments", "command", "diff", "delta"];

/** For each type of call that the provider runs, the field that its deltas are fragments of. */
const STREAMED_FIELDS = new Map<unknown, string>([
  ["mcp_call", "arguments"],
  ["code_interpreter_call", "code"],
]);

/**
 * The kind of text in each type of part. Stream events use the same names, but `summary_text` has a `reasoning_`
 * prefix.
 */
const TEXTS = new Map<unknown, "text" | "reasoning">([
  ["output_text", "text"],
  ["refusal", "text"],
  ["reasoning_text", "reasoning"],
  ["summary_text", "reasoning"],
]);

/** Whether an item is a built-in tool's call that the application runs or answers. */
export const isCommand = ({ type }: Fields): boolean => COMMANDS.includes(textOf(type));
/** Whether an item is a call with arguments for guards to check. */
export const hasArguments = (item: Fields): boolean => isCallItem(item) || STREAMED_FIELDS.has(item.type);
/** The field that holds a call's arguments. */
export const argumentsKey = (item: Fields): string => STREAMED_FIELDS.get(item.type) ?? argumentsOf(item)[1];

/** Exempts a command's fields from cleaning. */
export function leaveCommand(draft: Draft, holder: Fields): void {
  for (const [key, value] of Object.entries(holder)) {
    if (COMMAND_FIELDS.includes(key)) draft.replace(holder, key, () => value);
  }
}

/** The output of one response. Each text, call and result is checked once, however often it is repeated. */
export class Output {
  readonly reply: GuardedReply<Fields>;
  /** The message to add if a guard gave text to a reply that had none. */
  added: Fields | undefined;
  readonly #exchange: Exchange;
  #format: ReplyFormat | undefined;
  /** By block, the text as the model wrote it. */
  readonly #written = new Map<Slot["block"], string>();
  /** The checked form of each call and result, by its index and original content. */
  readonly #released = new Map<string, unknown>();
  #awaitsCommand = false;

  constructor(exchange: Exchange) {
    const format = () => this.#format;
    this.#exchange = exchange;
    this.#format = exchange.format;
    this.reply = guardReply(exchange.run, {
      get format() {
        return format();
      },
      stored: exchange.stored,
      addText: (text) => {
        const content = [{ type: "output_text", text, annotations: [] }];
        const id = `msg_${crypto.randomUUID().replaceAll("-", "")}`;
        this.added = { id, type: "message", role: "assistant", status: "completed", content };
      },
    });
  }

  /** Takes the output format from the response if no request gave it, as when a response is fetched by id. */
  begin({ text }: Fields): void {
    this.#format ??= formatOf(Object(text).format);
  }

  /** Where `holder`, a content part or a stream event about one, keeps its text. Undefined if this type has no text. */
  slot(
    item: Fields,
    type: unknown,
    place: readonly unknown[],
    holder: Fields,
    key?: string,
  ): Slot | undefined {
    const kind = TEXTS.get(type);
    const prose = type === "refusal" || (item.phase === "commentary" && this.#format === "json");
    const field = key ?? (type === "refusal" ? "refusal" : "text");
    return kind && { type: kind, block: [type, ...place].join(" "), prose, holder, key: field };
  }

  notePiece({ block, holder, key }: Slot): void {
    this.#written.set(block, (this.#written.get(block) ?? "") + textOf(holder[key]));
  }

  /**
   * The event for a complete text, unless it was checked already. Text in an `.added` event (`isAnnounced`) gets
   * its own block, as deltas may repeat or continue it. A final text that differs from its deltas is checked as an
   * ordinary field.
   */
  *text(draft: Draft, slot: Slot, isAnnounced = false): Generator<ReplyEvent> {
    const { holder, key } = slot;
    const announced = `${slot.block} announced`;
    const sent = [slot.block, announced].filter((block) => this.#written.get(block));
    const same = sent.find((block) => this.#written.get(block) === holder[key]);
    if (same) draft.fill(holder, key, () => this.reply.textOf(same));
    if (sent.length > 0 || !holder[key]) return;
    const first = isAnnounced ? { ...slot, block: announced } : slot;
    this.notePiece(first);
    yield draft.text(first);
  }

  *texts(draft: Draft, item: Fields, index: number, isAnnounced = false): Generator<ReplyEvent> {
    for (const parts of [item.summary, item.content]) {
      for (const [at, part] of listOf(parts).entries()) {
        const slot = this.slot(item, part.type, [index, at], part);
        if (slot) yield* this.text(draft, slot, isAnnounced);
      }
    }
  }

  /**
   * Yields the event for a call the first time that it is seen. Returns a function that later gives the checked
   * arguments.
   */
  *call(item: Fields, index: number): Generator<ReplyEvent, () => unknown> {
    const { run, tools } = this.#exchange;
    const own = {
      id: textOf(item.id),
      name: textOf(item.name ?? item.type),
      args: textOf(item[argumentsKey(item)]),
    };
    const call = isCallItem(item) ? readCall(item) : own;
    const key = JSON.stringify([index, call]);
    if (!this.#released.has(key)) {
      this.#released.set(key, "");
      const runBy = isCallItem(item) ? tools.called(run, call) : "provider";
      yield { type: "call", call, runBy, write: (args) => this.#released.set(key, args) };
    }
    return () => this.#released.get(key);
  }

  /** The events for a complete item. */
  *item(draft: Draft, item: Fields, index: number): Generator<ReplyEvent> {
    yield* this.texts(draft, item, index);
    if (item.type === "message" || item.type === "reasoning") return;
    yield { type: "break" };
    if (hasArguments(item) && item[argumentsKey(item)] !== null) {
      draft.replace(item, argumentsKey(item), yield* this.call(item, index));
    }
    if (isCommand(item)) this.#command(draft, item, index);
    else yield* this.#result(item, index);
  }

  /** The event that ends the reply, after all its items. */
  end({ usage, status = "completed" }: Fields): ReplyEvent {
    const failed = status !== "completed" && status !== "incomplete";
    return { type: "end", usage: usageOf(usage), failed, final: !this.#awaitsCommand };
  }

  #command(draft: Draft, item: Fields, index: number): void {
    if (!this.#released.has(`${index}`))
      this.#exchange.run.uninspected("output", `an item of type ${wordOf(item.type)}`);
    this.#released.set(`${index}`, item.type);
    this.#awaitsCommand = true;
    leaveCommand(draft, item);
  }

  /**
   * The events for the result of a tool that the provider ran. Output guards check it later, with the rest of the
   * item.
   */
  *#result(item: Fields, index: number): Generator<ReplyEvent> {
    if (item.type === "shell_call_output") this.#awaitsCommand = false;
    const field = ["output", "outputs", "results"].find((name) => item[name]);
    if (!field) return;
    const value = item[field];
    const key = JSON.stringify([index, field, value]);
    if (!this.#released.has(key)) {
      this.#released.set(key, null);
      const call = {
        id: textOf(item.call_id ?? item.id),
        name: textOf(item.name ?? item.type).replace(/_call(_output)?$/, ""),
      };
      yield {
        type: "result",
        call,
        value,
        isError: item.status === "failed",
        write: (verdict) => {
          if (verdict.action === "pass") this.#released.set(key, verdict.value);
          else this.#released.set(key, Array.isArray(value) ? [] : verdict.message);
        },
      };
    }
    yield pass(() => Object.assign(item, { [field]: structuredClone(this.#released.get(key)) }));
  }
}
