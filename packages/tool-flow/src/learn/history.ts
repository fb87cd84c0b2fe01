import type { Message } from "@baluster/core";
import type { Conversation } from "../state/conversation.js";
import { mentionsIn } from "../text/mentions.js";
import type { FindTool } from "../tools.js";
import { pastResults, typedTexts } from "./message-formats.js";
import { readUntrusted, resultMark } from "./results.js";

/** Learns what the user said. A result that is only in the history can make a conversation untrusted, and no more. */
export function readHistory(
  conversation: Conversation,
  messages: readonly Message[],
  findTool: FindTool,
  roles: readonly string[] = ["user"],
): void {
  const { seen } = conversation;
  const texts = messages.filter(({ role }) => roles.includes(role)).flatMap(typedTexts);
  // The last text is always read, so that saying a thing again brings back what has been forgotten.
  const marks: string[] = [];
  for (const [at, text] of texts.entries()) {
    if (at < texts.length - 1 && seen.has(`text ${text}`)) continue;
    conversation.user.add(mentionsIn(text));
    marks.push(`text ${text}`);
  }

  for (const { id, tool, byProvider, content } of pastResults(messages)) {
    const isSeen = !!id && seen.has(resultMark(id));
    const isTrusted = tool === undefined ? isSeen && !byProvider : !findTool(tool).untrusted;
    // A refusal is in the history though no guard saw it as a result, so being unseen counts only in a new record.
    if (isTrusted && (isSeen || conversation.started)) continue;
    conversation.untrusted = true;
    if (isSeen || isTrusted) continue;
    readUntrusted(conversation, content);
    if (id) marks.push(resultMark(id));
  }
  seen.add(marks);
  conversation.started = true;
}
