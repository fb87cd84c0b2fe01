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

/** The type of the message that stands for `system` while guards read it. */
const SYSTEM = "system_prompt";
/** The type of the second half of a message that was split. */
const CONTINUED = "continued";

/** The types of the tools that the application runs, less their dates. The provider runs any other. */
const CLIENT_TOOL = /^(custom|bash|text_editor|memory|computer|(browser|computer)_toolset)$/;

/** Results stand in a user's message, but no user wrote them. Guards get them as a tool's. */
function split(message: Fields): Fields[] {
  const blocks = message.role === "user" && Array.isArray(message.content) ? message.content : [];
  const count = blocks.findLastIndex(isResult) + 1;
  if (count === 0 || !blocks.slice(0, count).every(isResult)) return [message];
  const results = { ...message, role: "tool", content: blocks.slice(0, count) };
  return count === blocks.length
    ? [results]
    : [results, { role: "user", type: CONTINUED, content: blocks.slice(count) }];
}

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
  // A thread sends only what is new, and the tool runner uses one.
  const continues = fieldsOf(body.thread).type === "continue";
  const earlier = continues ? tools.promptBefore(blocks.find(isResult)?.tool_use_id) : [];
  const format = fieldsOf(body.output_config).format || body.output_format ? "json" : "text";
  return { body: checked, messages: [...earlier, ...messages], format };
}
