import type { Message } from "@baluster/core";
import { type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Conversation } from "../state/conversation.js";
import { shortened } from "../state/hashes.js";
import type { FindTool } from "../tools.js";
import { pastResults, typedTexts } from "./message-formats.js";
import { readUntrusted, resultMark } from "./results.js";

/** Learns what the user said. A result that is only in the history can make the conversation untrusted, but never vouches. */
export function* readHistory(
  conversation: Conversation,
  messages: readonly Message[],
  findTool: FindTool,
  roles: readonly string[] = ["user"],
): Steps<void> {
  const { seen, user } = conversation;
  const texts = messages.filter(({ role }) => roles.includes(role)).flatMap(typedTexts);
  // The last text is always read, so that saying a thing again brings back what has been forgotten.
  const marks: string[] = [];
  for (const [at, text] of texts.entries()) {
    const mark = `text ${yield* shortened(text)}`;
    if (shouldYield(text.length)) yield;
    if (at < texts.length - 1 && seen.has(mark)) continue;
    const mentions = user.mentions();
    yield* mentions.read(text);
    yield* user.add(mentions);
    // Adding rewrites whole lists, however short the text is.
    if (texts.length > 1) yield;
    marks.push(mark);
  }

  for (const { id, tool, byProvider, content } of pastResults(messages)) {
    if (shouldYield()) yield;
    const isSeen = !!id && seen.has(resultMark(id));
    const isTrusted = tool === undefined ? isSeen && !byProvider : !findTool(tool).untrusted;
    // A refused call leaves a result in the history that no guard has seen. So an unseen result of a trusted tool is
    // a sign of lost state only if the record is new.
    if (isTrusted && (isSeen || conversation.started)) continue;
    conversation.untrusted = true;
    if (isSeen || isTrusted) continue;
    yield* readUntrusted(conversation, content);
    if (id) marks.push(resultMark(id));
  }
  yield* seen.add(marks);
  conversation.started = true;
}
