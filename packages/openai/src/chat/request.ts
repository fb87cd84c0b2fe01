import { failure, type Message, type ToolCall } from "@baluster/core";
import {
  type CheckedRequest,
  type Exchange,
  type Fields,
  isFields,
  listOf,
  textOf,
} from "@baluster/core/adapter/client";
import { checkAlone, reportTools } from "../request-parts.js";
import { readCall } from "../tools/call.js";
import { formatOf } from "../wire.js";

/** Checks a Chat Completions request: its tool results, its history and then all other fields. A block throws. */
export async function checkChatRequest({ run, tools }: Exchange, body: Fields): Promise<CheckedRequest> {
  const { messages: given, prediction } = body;
  if (!Array.isArray(given) || !given.every(isFields)) throw failure('"messages" must be a list of messages');
  reportTools(run, body.tools);
  if (body.web_search_options) reportTools(run, [{ type: "web_search" }]);
  const calls = new Map<string, ToolCall>();
  for (const message of given) {
    for (const call of listOf(message.tool_calls).map(readCall)) calls.set(call.id, call);
    if (message.role !== "tool" && message.role !== "function") continue;
    const id = textOf(message.tool_call_id);
    const call = message.role === "tool" ? calls.get(id) : { name: textOf(message.name) };
    message.content = await tools.sentResult(run, id, call, message.content);
  }
  const messages = await run.storedInput(given as (Message & Fields)[]);
  if (isFields(prediction)) prediction.content = await checkAlone(run, prediction.content);
  const rest = await run.clean({ ...body, messages: [] }, { stage: "input" });
  return { body: { ...rest, messages }, messages, format: formatOf(body.response_format) };
}
