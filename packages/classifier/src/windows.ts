import type { GuardContext, Message } from "@baluster/core";
import { mapMessageTextInSteps, mapTextInSteps, type Steps, type TextMapper } from "@baluster/core/toolkit";

/** Millions of texts joined at once would hold up the event loop. */
const BATCH = 1024;

/** Joins the texts, so that a sentence that is spread over parts or fields is scored as one. */
function* joined(walk: (read: TextMapper) => Steps<unknown>): Steps<string> {
  let earlier = "";
  const batch: string[] = [];
  yield* walk((text) => {
    if (batch.length === BATCH) earlier += `${batch.splice(0).join("\n")}\n`;
    batch.push(text);
    return text;
  });
  return earlier + batch.join("\n");
}

/** One text: a value's keys, strings and numbers, each on a line, with JSON text decoded. */
export function* textsOfValue(value: unknown, context: GuardContext): Steps<string[]> {
  return [yield* joined((read) => mapTextInSteps(value, read, context))];
}

/** A text for each message, in the same form, without its ids, roles and media. */
export function* textsOfMessages(messages: readonly Message[], context: GuardContext): Steps<string[]> {
  const texts: string[] = [];
  for (const message of messages)
    texts.push(yield* joined((read) => mapMessageTextInSteps(message, read, context)));
  return texts;
}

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
