import type { ToolResult } from "@baluster/core";
import type { Conversation } from "../state/conversation.js";
import { type Mentions, mentionsIn } from "../text/mentions.js";
import { passagesOf } from "../text/passages.js";
import { isIdentifier } from "../text/words.js";
import type { Tool } from "../tools.js";
import { allTexts, isFields, wholeValues } from "../values.js";
import { echoFinder, identifierMark, identifiersIn } from "./echoes.js";
import { dataOf, trustedValues } from "./trusted-fields.js";

/** How a result is noted as seen. */
export const resultMark = (id: string): string => `result ${id}`;

/** Many tools return a failure and do not throw it. */
const reportsError = (value: unknown): boolean =>
  value instanceof Error ||
  (isFields(value) &&
    (!!(value.isError || value.is_error || value.error) ||
      value.ok === false ||
      value.success === false ||
      value.status === "error"));

/** MCP's content is a list, even of one part. */
const isOnlyError = (data: unknown): boolean =>
  Array.isArray(data) && data.length === 1 && reportsError(data[0]);

export function readUntrusted(conversation: Conversation, result: unknown): void {
  conversation.untrusted = true;
  if (conversation.passages.matchesAll) return;
  conversation.passages.add(allTexts(result).flatMap((text) => passagesOf(text).keys));
}

/** A trusted tool vouches for what its texts mention, and a trusted field only for its whole value. */
function offered(data: unknown, tool: Tool): Mentions {
  if (tool.untrusted) return { values: trustedValues(data, tool.trustFields), phrases: [] };
  const texts = [...new Set(wholeValues(data))];
  const mentions = texts.map(mentionsIn);
  return {
    values: [...mentions.flatMap(({ values }) => values), ...texts],
    phrases: mentions.flatMap(({ phrases }) => phrases),
  };
}

export function readResult(
  conversation: Conversation,
  tool: Tool,
  { id, result, args, isError }: ToolResult,
): void {
  conversation.seen.add([resultMark(id)]);
  if (tool.untrusted) readUntrusted(conversation, result);
  // Without the arguments, an echo cannot be told from the tool's own values.
  if (args === undefined || isError || (tool.untrusted && tool.trustFields.length === 0)) return;
  const data = dataOf(result);
  if (reportsError(result) || reportsError(data) || isOnlyError(data)) return;

  const isEcho = echoFinder(args);
  const wasWritten = (word: string) => isIdentifier(word) && conversation.written.has(identifierMark(word));
  const isOwn = (text: string) => !isEcho(text) && !wasWritten(text) && !identifiersIn(text).some(wasWritten);
  conversation.tools.add(offered(data, tool), isOwn);
}
