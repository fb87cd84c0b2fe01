// Providers put an attached text file into the prompt as plain text, so guards read it as a text part.
import { isObject } from "../../contract/values.js";
import type { ModelPart, PromptMessage } from "./types.js";

/** A symbol, which guards neither read nor drop. */
const SOURCE = Symbol("source");

type OpenedFile = ModelPart & { [SOURCE]?: { readonly data: unknown; readonly text: string } };

const TEXT_MEDIA = /^text(\/|$)|^application\/([\w.-]+\+)?(json|xml|yaml)(;|$)/i;

/** Version 4 tags a file's data with its form. Earlier versions give the bytes, base64 or URL bare. */
const formOf = (data: unknown): unknown => (isObject(data) ? data.type : undefined);

/** Undefined for what is not UTF-8, or is not at hand. */
function textOf(file: unknown): string | undefined {
  if (formOf(file) === "text") return (file as { text: string }).text;
  const data = formOf(file) === "data" ? (file as { data: unknown }).data : file;
  try {
    const bytes = typeof data === "string" ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : data;
    if (!(bytes instanceof Uint8Array)) return undefined;
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 can pass for UTF-8, with a zero between its letters.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function withText(file: unknown, text: string): unknown {
  if (formOf(file) === "text") return { type: "text", text };
  const data = new TextEncoder().encode(text);
  return formOf(file) === "data" ? { type: "data", data } : data;
}

function open(part: ModelPart): OpenedFile {
  const { data, ...rest } = part;
  const holdsText = part.type === "file" && (formOf(data) === "text" || TEXT_MEDIA.test(`${part.mediaType}`));
  const text = holdsText ? textOf(data) : undefined;
  return text === undefined ? part : { ...rest, type: "text", text, [SOURCE]: { data, text } };
}

function close(part: OpenedFile): ModelPart {
  const { text, [SOURCE]: source, ...rest } = part;
  if (!source) return part;
  return {
    ...rest,
    type: "file",
    data: text === source.text ? source.data : withText(source.data, `${text}`),
  };
}

const mapUserParts = (prompt: readonly PromptMessage[], map: (part: ModelPart) => ModelPart) =>
  prompt.map((message) =>
    message.role === "user" && Array.isArray(message.content)
      ? { ...message, content: message.content.map(map) }
      : message,
  );

export const openTextFiles = (prompt: readonly PromptMessage[]) => mapUserParts(prompt, open);
export const closeTextFiles = (prompt: readonly PromptMessage[]) => mapUserParts(prompt, close);
