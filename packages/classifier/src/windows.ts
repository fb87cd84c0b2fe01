import type { Message } from "@baluster/core";
import { mapMessageText, mapText, type TextMapper } from "@baluster/core/toolkit";

/** Joins the texts, so that a sentence that is spread over parts or fields is scored as one. */
function joined(walk: (read: TextMapper) => unknown): string {
  const texts: string[] = [];
  walk((text) => {
    texts.push(text);
    return text;
  });
  return texts.join("\n");
}

/** A value's keys, strings and numbers, each on a line, with JSON text decoded. */
export const textOfValue = (value: unknown): string => joined((read) => mapText(value, read));

/** A message's text in the same form, without its ids, roles and media. */
export const textOfMessage = (message: Message): string => joined((read) => mapMessageText(message, read));

const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** Windows that cover the text. Any passage no longer than the overlap is whole in one of them. */
export function windowsOf(text: string, size: number, overlap: number): string[] {
  const windows: string[] = [];
  for (let start = 0, end = 0; end < text.length; start = end - overlap) {
    if (splitsPair(text, start)) start--;
    end = start + size;
    if (splitsPair(text, end)) end--;
    windows.push(text.slice(start, end));
  }
  return windows;
}
