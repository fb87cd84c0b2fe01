import { type Message, STRUCTURAL_FIELDS } from "@baluster/core";
import {
  mapMessageTextInSteps,
  mapTextInSteps,
  messageSelector,
  parseArguments,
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

const BINARY = "[binary data]";

/** A string as it is, and anything else as JSON, with what JSON would drop put in and media left out. */
export function* valueText(value: unknown): Steps<string> {
  if (typeof value === "string") return value;
  const texts = new Set<string>();
  // Also fails on a value that cannot be read, which JSON would show as {}.
  yield* mapTextInSteps(value, (text) => {
    texts.add(text);
    return text;
  });
  const isMedia = (key: string, text: string) =>
    STRUCTURAL_FIELDS.binary.includes(key) && !texts.has(text) && !/^\s*[[{"]/.test(text);

  function show(this: Record<string, unknown>, key: string, item: unknown): unknown {
    if (ArrayBuffer.isView(this[key]) || item instanceof ArrayBuffer) return BINARY;
    if (typeof item === "string") return isMedia(key, item) ? BINARY : item;
    if (item instanceof Map || item instanceof Set) return [...item];
    if (item instanceof Error) return { ...item, message: item.message, cause: item.cause };
    return typeof item === "bigint" ? `${item}` : item;
  }
  return value === null ? "" : (JSON.stringify(value, show) ?? "");
}

/** Parsed first, so that the judge reads what the tool will, and not its escapes. */
export function* argumentsText(args: unknown): Steps<string> {
  return (yield* valueText(parseArguments(args) ?? args)) || "{}";
}

/** Every text that a guard such as pii reads in a message. */
function* textsIn(message: Message): Steps<string[]> {
  const texts: string[] = [];
  yield* mapMessageTextInSteps(message, (found) => {
    texts.push(found);
    return found;
  });
  return texts;
}

function* partText(role: string, part: unknown): Steps<string[]> {
  const { text, type, inlineData, inline_data, parts } = Object(part);
  if (typeof text === "string") return [text];
  if (Array.isArray(parts)) return [yield* messageText({ ...Object(part), role })];
  if (/image|audio|video/.test(`${type}`) || inlineData || inline_data) return [];
  return yield* textsIn({ role, content: [part] });
}

function* partsText(role: string, list: unknown): Steps<string[]> {
  const texts: string[][] = [];
  for (const part of [list ?? []].flat()) texts.push(yield* partText(role, part));
  return texts.flat();
}

function* messageText(message: Message): Steps<string> {
  const { role, content, parts, tool_calls, toolCalls, ...others } = message as Message &
    Record<string, unknown>;
  const inContent = yield* partsText(role, content);
  const inParts = yield* partsText(role, parts);
  // Some frameworks keep the text of the parts in `content` too.
  const texts = inContent.join("") === inParts.join("") ? inContent : [...inContent, ...inParts];
  return [...texts, yield* valueText(tool_calls ?? toolCalls), ...(yield* textsIn({ role, ...others }))]
    .filter(Boolean)
    .join("\n");
}

/** The messages as one text. If any is not the user's, each is labelled with its role. */
export function* messagesText(messages: readonly Message[]): Steps<string> {
  const labelled = messages.some(({ role }) => role !== "user");
  const texts: string[] = [];
  for (const message of messages) {
    const text = yield* messageText(message);
    if (text) texts.push(labelled ? `${message.role}: ${text}` : text);
    if (shouldYield()) yield;
  }
  return texts.join("\n\n");
}

export const questionOf = (messages: readonly Message[] = []): Steps<string> =>
  messagesText(messages.filter(messageSelector(messages, { scope: "turn" })));
