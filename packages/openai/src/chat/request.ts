import { failure, type Message } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import {
  type CheckedRequest,
  checkAlone,
  checkLabels,
  checkSentResult,
  reportTools,
} from "../request-parts.js";
import type { Session } from "../session.js";
import { readCall } from "../tools/call.js";
import { type Fields, formatOf, isFields, listOf, textOf } from "../wire.js";

async function withCheckedResults(session: Session, run: GuardedRun, messages: readonly Fields[]) {
  const names = new Map<string, string>();
  const checked: Fields[] = [];
  for (const message of messages) {
    for (const { id, name } of listOf(message.tool_calls).map(readCall)) names.set(id, name);
    if (message.role === "tool" || message.role === "function") {
      const id = textOf(message.tool_call_id);
      const name = message.role === "tool" ? names.get(id) : textOf(message.name);
      checked.push({
        ...message,
        content: await checkSentResult(session, run, { id, name }, message.content),
      });
    } else checked.push(message);
  }
  return checked as unknown as Message[];
}

export async function checkChatRequest(
  session: Session,
  run: GuardedRun,
  body: Fields,
): Promise<CheckedRequest> {
  if (!Array.isArray(body.messages) || !body.messages.every(isFields)) {
    throw failure('"messages" must be a list of messages');
  }
  reportTools(run, body.tools);
  if (body.web_search_options) reportTools(run, [{ type: "web_search" }]);
  const messages = await run.input(await withCheckedResults(session, run, body.messages));
  const checked: Fields = { ...body, messages, ...(await checkLabels(run, body)) };
  if (isFields(body.prediction)) {
    checked.prediction = { ...body.prediction, content: await checkAlone(run, body.prediction.content) };
  }
  return { body: checked, messages, format: formatOf(body.response_format) };
}
