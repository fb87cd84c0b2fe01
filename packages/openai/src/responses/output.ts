// The Responses API says everything several times: in deltas, and when a text, a part, an item and the response end.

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
/** Their fields, which must stay as they are: a changed command would be another command. */
const COMMAND_FIELDS = ["action", "actions", "operation", "arguments", "command", "diff", "delta"];

/** By the type of a call that the provider runs, the field that its deltas add up to. */
const STREAMED_FIELDS = new Map<unknown, string>([
  ["mcp_call", "arguments"],
  ["code_interpreter_call", "code"],
]);

/** By the type of a part, the kind of its text. Its events have the same name, less the summary's prefix. */
const TEXTS = new Map<unknown, "text" | "reasoning">([
  ["output_text", "text"],
  ["refusal", "text"],
  ["reasoning_text", "reasoning"],
  ["summary_text", "reasoning"],
]);

export const isCommand = ({ type }: Fields): boolean => COMMANDS.includes(textOf(type));
export const hasArguments = (item: Fields): boolean => isCallItem(item) || STREAMED_FIELDS.has(item.type);
export const argumentsKey = (item: Fields): string => STREAMED_FIELDS.get(item.type) ?? argumentsOf(item)[1];

export function leaveCommand(draft: Draft, holder: Fields): void {
  for (const [key, value] of Object.entries(holder)) {
    if (COMMAND_FIELDS.includes(key)) draft.replace(holder, key, () => value);
  }
}

/** The output of one response. Each text, call and result is checked once, however often it is repeated. */
export class Output {
  readonly reply: GuardedReply<Fields>;
  /** The message that holds what a guard has written in place of an empty answer. */
  added: Fields | undefined;
  readonly #exchange: Exchange;
  #format: ReplyFormat | undefined;
  /** By block, the text as the model wrote it. */
  readonly #written = new Map<Slot["block"], string>();
  /** By a call's or a result's place and content, what was released of it. */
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

  /** A stored response says itself which format was asked for. */
  begin({ text }: Fields): void {
    this.#format ??= formatOf(Object(text).format);
  }

  /** Where `holder`, a part of this type or an event about one, has its text. Undefined for other types. */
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
   * A whole text. One that an announcement brings is a block of its own, as deltas may repeat or continue it.
   * If a server ends with other text than it has sent, that is checked with the rest of the event.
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

  /** Gives the event for a call, unless it has been given, and what tells its arguments later. */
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

  /** A complete item. */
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

  /** The end, after the response's items. */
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

  /** What a tool at the provider found. Output guards then read it with the rest of the item. */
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
