import type { GuardContext, Match, Message } from "@baluster/core";
import { toolMatcher } from "@baluster/core/toolkit";

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value ? (value as Fields) : {});
const firstText = (...values: unknown[]) => values.find((value) => typeof value === "string");

/** The part of a message that holds a match, if the message has parts. */
function partOf(
  messages: readonly Message[] | undefined,
  [index, field, at]: NonNullable<Match["path"]>,
): Fields {
  const parts = fieldsOf(messages?.[index as number])[field as string];
  return fieldsOf(Array.isArray(parts) ? parts[at as number] : undefined);
}

/** Some providers send a tool's result as a part of a user message. */
const isToolPart = (part: Fields): boolean =>
  [part.type, ...Object.keys(part)].some((name) => /tool|function/i.test(`${firstText(name)}`));

/** The tool of each call in a history, by the call's id. */
function toolsByCall(messages: readonly Message[]): Map<unknown, string | undefined> {
  const calls = messages
    .filter(({ role }) => role === "assistant")
    .flatMap((message) => [message, message.content, fieldsOf(message).tool_calls].flat())
    .map(fieldsOf);
  return new Map(
    calls.map((call) => [
      firstText(call.toolCallId, call.call_id, call.callId, call.id),
      firstText(call.toolName, call.name, fieldsOf(call.function).name),
    ]),
  );
}

/** The tool whose result a message or a part is. A history may name it only by the call's id. */
function toolOf(result: Fields, calls: () => ReturnType<typeof toolsByCall>): string | undefined {
  const id = firstText(result.tool_call_id, result.tool_use_id, result.call_id, result.callId);
  return firstText(
    result.toolName,
    fieldsOf(result.functionResponse).name,
    id && calls().get(id),
    result.name,
  );
}

/**
 * Makes the test of whether a match is the user's own: they typed it, or one of the listed tools gave it.
 * Its second argument is the tool whose result is being checked, if one is.
 */
export function ownership(ownTools: readonly string[] = []) {
  const matchers = ownTools.map(toolMatcher);
  const isOwnTool = (name: string | undefined) => !!name && matchers.some((fits) => fits(name));

  return ({ stage, messages }: GuardContext, tool?: string): ((match: Match) => boolean) => {
    if (stage !== "input") return () => stage === "toolResult" && isOwnTool(tool);
    let calls: ReturnType<typeof toolsByCall> | undefined;
    const callsOnce = () => {
      calls ??= toolsByCall(messages ?? []);
      return calls;
    };
    return ({ role = "user", path = [] }) => {
      const part = partOf(messages, path);
      if (role === "user" && !isToolPart(part)) return true;
      if (matchers.length === 0 || !/^(?:user|tool|function)$/.test(role)) return false;
      // The message comes first: what looks like a part in a tool's message may be the tool's own data.
      const named = role === "user" ? undefined : toolOf(fieldsOf(messages?.[path[0] as number]), callsOnce);
      return isOwnTool(named ?? toolOf(part, callsOnce));
    };
  };
}
