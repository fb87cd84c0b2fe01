import { GuardrailError, type ToolResult } from "@baluster/core";
import { type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Conversation } from "../state/conversation.js";
import type { Mentions } from "../text/mentions.js";
import { readPassages } from "../text/passages.js";
import { isIdentifier } from "../text/words.js";
import type { Tool } from "../tools.js";
import { isFields, readTexts, wholeValues } from "../values.js";
import { echoFinder, identifierMark, identifiersIn } from "./echoes.js";
import { dataOf, trustedValues } from "./trusted-fields.js";

/** The text under which a result is noted as seen. */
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

/** False if the reading stopped at one of the runner's limits. What is known without it must still be saved. */
function* isWithinLimits(reading: Steps<void>): Steps<boolean> {
  try {
    yield* reading;
    return true;
  } catch (error) {
    if (GuardrailError.is(error) && error.code === "violation") return false;
    throw error;
  }
}

export function* readUntrusted(conversation: Conversation, result: unknown): Steps<void> {
  const { passages } = conversation;
  conversation.untrusted = true;
  if (passages.matchesAll) return;
  const keys = new Set<string>();
  const reading = readTexts(result, conversation, function* (text) {
    // Once there are more than fit, the list matches every text, and the rest need not be read.
    if (keys.size <= passages.most) yield* readPassages(text, (key) => keys.add(key).size > passages.most);
  });
  if (yield* isWithinLimits(reading)) yield* passages.add([...keys]);
  else passages.overflow();
}

/** A trusted tool vouches for what its texts mention, and a trusted field only for its whole value. */
function* offered(data: unknown, tool: Tool, mentions: Mentions): Steps<Mentions> {
  const texts = yield* tool.untrusted ? trustedValues(data, tool.trustFields) : wholeValues(data);
  for (const text of tool.untrusted ? [] : texts) {
    yield* mentions.read(text);
    if (shouldYield()) yield;
  }
  for (const text of texts) {
    mentions.addValue(text);
    if (shouldYield()) yield;
  }
  return mentions;
}

function* readTrusted(conversation: Conversation, tool: Tool, { result, args }: ToolResult): Steps<void> {
  const data = yield* dataOf(result, conversation);
  if (reportsError(result) || reportsError(data) || isOnlyError(data)) return;

  const isEcho = yield* echoFinder(args, conversation);
  const wasWritten = (word: string) => isIdentifier(word) && conversation.written.has(identifierMark(word));
  const isOwn = (text: string) => !isEcho(text) && !wasWritten(text) && !identifiersIn(text).some(wasWritten);
  const { tools } = conversation;
  yield* tools.add(yield* offered(data, tool, tools.mentions()), isOwn);
}

export function* readResult(conversation: Conversation, tool: Tool, given: ToolResult): Steps<void> {
  const { id, result, args, isError } = given;
  yield* conversation.seen.add([resultMark(id)]);
  if (tool.untrusted) yield* readUntrusted(conversation, result);
  // Without the arguments, an echo cannot be told from the tool's own values.
  if (args === undefined || isError || (tool.untrusted && tool.trustFields.length === 0)) return;
  // A result past the limits vouches for nothing.
  yield* isWithinLimits(readTrusted(conversation, tool, given));
}
