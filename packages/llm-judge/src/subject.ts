import { type Message, STRUCTURAL_FIELDS } from "@baluster/core";
import { mapMessageText, mapText, messageSelector, parseArguments } from "@baluster/core/toolkit";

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
export function valueText(value: unknown): string {
  if (typeof value === "string") return value;
  const texts = new Set<string>();
  // Also fails on a value that cannot be read, which JSON would show as {}.
  mapText(value, (text) => {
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
export const argumentsText = (args: unknown): string => valueText(parseArguments(args) ?? args) || "{}";

/** Every text that a guard such as pii reads in a message. */
function textsIn(message: Message): string[] {
  const texts: string[] = [];
  mapMessageText(message, (found) => {
    texts.push(found);
    return found;
  });
  return texts;
}

function partText(role: string, part: unknown): string[] {
  const { text, type, inlineData, inline_data, parts } = Object(part);
  if (typeof text === "string") return [text];
  if (Array.isArray(parts)) return [messageText({ ...Object(part), role })];
  if (/image|audio|video/.test(`${type}`) || inlineData || inline_data) return [];
  return textsIn({ role, content: [part] });
}

function messageText(message: Message): string {
  const { role, content, parts, tool_calls, toolCalls, ...others } = message as Message &
    Record<string, unknown>;
  const [inContent = [], inParts = []] = [content, parts].map((list) =>
    [list ?? []].flat().flatMap((part) => partText(role, part)),
  );
  // Some frameworks keep the text of the parts in `content` too.
  const texts = inContent.join("") === inParts.join("") ? inContent : [...inContent, ...inParts];
  return [...texts, valueText(tool_calls ?? toolCalls), ...textsIn({ role, ...others })]
    .filter(Boolean)
    .join("\n");
}

/** The messages as one text. If any is not the user's, each is labelled with its role. */
export function messagesText(messages: readonly Message[]): string {
  const labelled = messages.some(({ role }) => role !== "user");
  return messages
    .map((message) => [message.role, messageText(message)])
    .flatMap(([role, text]) => (text ? `${labelled ? `${role}: ` : ""}${text}` : []))
    .join("\n\n");
}

export const questionOf = (messages: readonly Message[] = []): string =>
  messagesText(messages.filter(messageSelector(messages, { scope: "turn" })));
