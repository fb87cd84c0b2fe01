import { failure, type Message, type ToolCall } from "@baluster/core";
import {
  type CheckedRequest,
  type Exchange,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  textOf,
  wordOf,
} from "@baluster/core/adapter/client";
import { callOf, isResult, isToolUse, PROVIDER_TOKENS } from "./blocks.js";

/** Marks the temporary message that holds `system` during the check. */
const SYSTEM = "system_prompt";
/** Marks the second half of a message that `split` divided. */
const CONTINUED = "continued";

/** The types, without their dates, of tools that the application runs. The provider runs all others. */
const CLIENT_TOOL = /^(custom|bash|text_editor|memory|computer|(browser|computer)_toolset)$/;

/** The API puts tool results in user messages. This moves them into a tool message, as no user wrote them. */
function split(message: Fields): Fields[] {
  const blocks = message.role === "user" && Array.isArray(message.content) ? message.content : [];
  const count = blocks.findLastIndex(isResult) + 1;
  if (count === 0 || !blocks.slice(0, count).every(isResult)) return [message];
  const results = { ...message, role: "tool", content: blocks.slice(0, count) };
  return count === blocks.length
    ? [results]
    : [results, { role: "user", type: CONTINUED, content: blocks.slice(count) }];
}

/** Undoes `split`, and removes the temporary system message. */
function rejoin(messages: readonly Fields[]): Fields[] {
  const joined: Fields[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    const { type, ...rest } = message;
    if (type === SYSTEM) continue;
    if (type !== CONTINUED)
      joined.push({ ...message, role: message.role === "tool" ? "user" : message.role });
    else if (last?.role === "user" && Array.isArray(last.content) && Array.isArray(rest.content)) {
      last.content = [...last.content, ...rest.content];
    } else joined.push(rest);
  }
  return joined;
}

async function checkResults({ run, tools }: Exchange, blocks: readonly Fields[]): Promise<void> {
  const calls = new Map<unknown, ToolCall>();
  for (const block of blocks) {
    if (isToolUse(block)) calls.set(block.id, callOf(block));
    if (!isResult(block)) continue;
    const id = textOf(block.tool_use_id);
    block.content = await tools.sentResult(run, id, calls.get(id), block.content, !!block.is_error);
  }
}

/** Checks a Messages request: its tool results, its history and then all other fields. A block throws. */
export async function checkRequest(exchange: Exchange, body: Fields): Promise<CheckedRequest> {
  const { run, tools } = exchange;
  const { messages: given, system } = body;
  if (!Array.isArray(given) || !given.every(isFields)) throw failure('"messages" must be a list of messages');
  const types = listOf(body.tools).map(({ type }) => wordOf(type ?? "custom"));
  if (listOf(body.mcp_servers).length > 0) types.push("mcp_toolset");
  for (const type of new Set(types)) {
    if (!CLIENT_TOOL.test(type)) run.uninspected("toolCall", `calls to a tool of type ${type}`);
  }
  const blocks = given.flatMap(({ content }) => listOf(content));
  await checkResults(exchange, blocks);
  const history = [
    ...(system ? [{ role: "system", type: SYSTEM, content: system }] : []),
    ...given.flatMap(split),
  ];
  const messages = await run.storedInput(history as (Message & Fields)[]);
  const unread = { ...body, messages: [], ...(!!system && { system: "" }) };
  const checked: Fields = await run.clean(unread, { stage: "input", keep: PROVIDER_TOKENS });
  checked.messages = rejoin(messages);
  if (system) checked.system = messages.find(({ type }) => type === SYSTEM)?.content;
  // A continued thread sends only new messages, so add the earlier prompt as context. The tool runner uses threads.
  const continues = fieldsOf(body.thread).type === "continue";
  const earlier = continues ? tools.promptBefore(blocks.find(isResult)?.tool_use_id) : [];
  const format = fieldsOf(body.output_config).format || body.output_format ? "json" : "text";
  return { body: checked, messages: [...earlier, ...messages], format };
}
