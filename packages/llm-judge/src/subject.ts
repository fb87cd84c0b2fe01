import { type GuardContext, type Message, STRUCTURAL_FIELDS } from "@baluster/core";
import {
  mapMessageTextInSteps,
  mapTextInSteps,
  messageSelector,
  parseArgumentsInSteps,
  type Steps,
  shouldYield,
} from "@baluster/core/toolkit";

/** What the judge is shown. */
export interface Subject {
  /** The text to judge. */
  readonly text: string;
  /** The user's last turn, as background. */
  readonly question?: string;
  readonly tool?: string;
}

/** The runner's limits on JSON text, and the most characters that are worth putting together. */
export interface Bounds extends Pick<GuardContext, "limits"> {
  readonly most: number;
}

/** Ends the reading of a text that is sure to have more than the most characters. */
export class TooLong extends Error {}

/** Adds up the characters of one text. */
function counter({ most }: Bounds): (characters: number) => void {
  let total = 0;
  return (characters) => {
    total += characters;
    if (total > most) throw new TooLong();
  };
}

/** A text that is all blank needs no judge, however long it is. */
const lengthOf = (text: string): number => (text.trim() ? text.length : 0);

const BINARY = "[binary data]";

/** A string as it is, and anything else as JSON, with what JSON would drop put in and media left out. */
export function* valueText(value: unknown, bounds: Bounds): Steps<string> {
  if (typeof value === "string") return value;
  const texts = new Set<string>();
  const note = (text: string) => {
    texts.add(text);
    return text;
  };
  // Also fails on a value that cannot be read, which JSON would show as {}.
  yield* mapTextInSteps(value, note, bounds);
  const isMedia = (key: string, text: string) =>
    STRUCTURAL_FIELDS.binary.includes(key) && !texts.has(text) && !/^\s*[[{"]/.test(text);

  function shown(holder: Record<string, unknown>, key: string, item: unknown): unknown {
    if (ArrayBuffer.isView(holder[key]) || item instanceof ArrayBuffer) return BINARY;
    if (typeof item === "string") return isMedia(key, item) ? BINARY : item;
    if (item instanceof Map || item instanceof Set) return [...item];
    if (item instanceof Error) return { ...item, message: item.message, cause: item.cause };
    return typeof item === "bigint" ? `${item}` : item;
  }
  const count = counter(bounds);
  function show(this: Record<string, unknown>, key: string, given: unknown): unknown {
    const item = shown(this, key, given);
    const isList = Array.isArray(this);
    const isWritten = isList || !/^(?:undefined|function|symbol)$/.test(typeof item);
    // Each takes at least one character, and a comma or a bracket.
    if (isWritten && key) count((isList ? 0 : key.length) + (typeof item === "string" ? item.length : 0) + 2);
    return item;
  }
  return value === null ? "" : (JSON.stringify(value, show) ?? "");
}

/** Parsed first, so that the judge reads what the tool will, and not its escapes. */
export function* argumentsText(args: unknown, bounds: Bounds): Steps<string> {
  return (yield* valueText((yield* parseArgumentsInSteps(args, bounds)) ?? args, bounds)) || "{}";
}

/** Every text that a guard such as pii reads in a message. */
function* textsIn(message: Message, bounds: Bounds): Steps<string[]> {
  const texts: string[] = [];
  const count = counter(bounds);
  const note = (found: string) => {
    count(lengthOf(found));
    texts.push(found);
    return found;
  };
  yield* mapMessageTextInSteps(message, note, bounds);
  return texts;
}

function* partText(role: string, part: unknown, bounds: Bounds): Steps<string[]> {
  const { text, type, inlineData, inline_data, parts } = Object(part);
  if (typeof text === "string") return [text];
  if (Array.isArray(parts)) return [yield* messageText({ ...Object(part), role }, bounds)];
  if (/image|audio|video/.test(`${type}`) || inlineData || inline_data) return [];
  return yield* textsIn({ role, content: [part] }, bounds);
}

function* partsText(role: string, list: unknown, bounds: Bounds): Steps<string[]> {
  const texts: string[] = [];
  const count = counter(bounds);
  for (const part of Array.isArray(list) ? list : [list ?? []].flat()) {
    for (const text of yield* partText(role, part, bounds)) {
      count(lengthOf(text));
      texts.push(text);
    }
    if (shouldYield()) yield;
  }
  return texts;
}

function* messageText(message: Message, bounds: Bounds): Steps<string> {
  const { role, content, parts, tool_calls, toolCalls, ...others } = message as Message &
    Record<string, unknown>;
  const inContent = yield* partsText(role, content, bounds);
  const inParts = yield* partsText(role, parts, bounds);
  // Some frameworks keep the text of the parts in `content` too.
  const texts = inContent.join("") === inParts.join("") ? inContent : [...inContent, ...inParts];
  const calls = yield* valueText(tool_calls ?? toolCalls, bounds);
  return [...texts, calls, ...(yield* textsIn({ role, ...others }, bounds))].filter(Boolean).join("\n");
}

/** The messages as one text. If any is not the user's, each is labelled with its role. */
export function* messagesText(messages: readonly Message[], bounds: Bounds): Steps<string> {
  const labelled = messages.some(({ role }) => role !== "user");
  const texts: string[] = [];
  const count = counter(bounds);
  for (const message of messages) {
    const text = yield* messageText(message, bounds);
    count(lengthOf(text));
    if (text) texts.push(labelled ? `${message.role}: ${text}` : text);
    if (shouldYield()) yield;
  }
  return texts.join("\n\n");
}

/** It is only background, which is abridged, so only the runner's limits apply. */
export const questionOf = ({ messages = [], limits }: GuardContext): Steps<string> =>
  messagesText(messages.filter(messageSelector(messages, { scope: "turn" })), { limits, most: Infinity });
