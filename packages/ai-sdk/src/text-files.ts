// Providers put an attached text file into the prompt as plain text, so guards read it as a text part.
import type { Prompt } from "./model-types.js";

type UserPart = Extract<Prompt[number], { role: "user" }>["content"][number];
type FileData = Extract<UserPart, { type: "file" }>["data"];

/** A symbol, which guards neither read nor drop. */
const SOURCE = Symbol("source");

type OpenedFile = UserPart & { [SOURCE]?: { readonly data: FileData; readonly text: string } };

const TEXT_MEDIA = /^text(\/|$)|^application\/([\w.-]+\+)?(json|xml|yaml)(;|$)/i;

/** Undefined for what is not UTF-8, or is not at hand. */
function textOf(file: FileData): string | undefined {
  if (file.type !== "data") return file.type === "text" ? file.text : undefined;
  try {
    const { data } = file;
    const bytes = typeof data === "string" ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : data;
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 can pass for UTF-8, with a zero between its letters.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function open(part: UserPart): OpenedFile {
  if (part.type !== "file" || (part.data.type !== "text" && !TEXT_MEDIA.test(part.mediaType))) return part;
  const { data, ...rest } = part;
  const text = textOf(data);
  return text === undefined ? part : { ...rest, type: "text", text, [SOURCE]: { data, text } };
}

function close(part: OpenedFile): UserPart {
  if (part.type !== "text") return part;
  const { text, [SOURCE]: source, ...rest } = part;
  if (!source) return part;
  const changed =
    source.data.type === "text"
      ? { type: "text", text }
      : { type: "data", data: new TextEncoder().encode(text) };
  return { ...rest, type: "file", data: text === source.text ? source.data : changed } as UserPart;
}

const mapUserParts = (prompt: Prompt, map: (part: UserPart) => UserPart): Prompt =>
  prompt.map((message) =>
    message.role === "user" && Array.isArray(message.content)
      ? { ...message, content: message.content.map(map) }
      : message,
  );

export const openTextFiles = (prompt: Prompt): Prompt => mapUserParts(prompt, open);
export const closeTextFiles = (prompt: Prompt): Prompt => mapUserParts(prompt, close);
