import { failure, type Message, type ToolCall } from "@baluster/core";
import {
  type CheckedRequest,
  type Exchange,
  type Fields,
  fieldsOf,
  isFields,
  textOf,
} from "@baluster/core/adapter/client";
import { checkAlone, reportTools } from "../request-parts.js";
import { isCallItem, readCall } from "../tools/call.js";
import { formatOf } from "../wire.js";

/** Marks the temporary system message that holds `instructions` during the check. */
const INSTRUCTIONS = "instructions";

const isResult = ({ type }: Fields) => type === "function_call_output" || type === "custom_tool_call_output";

/** Turns items into messages for guards: an item without a role gets a temporary one. Also checks tool results. */
async function toMessages({ run, tools }: Exchange, items: unknown, field: string) {
  if (!Array.isArray(items) || !items.every(isFields)) throw failure(`"${field}" must be a list of items`);
  const calls = new Map<string, ToolCall>();
  const messages: Fields[] = [];
  for (const item of items) {
    const id = textOf(item.call_id);
    if (isCallItem(item)) calls.set(id, readCall(item));
    if (isResult(item)) {
      const { output, ...rest } = item;
      messages.push({
        ...rest,
        role: "tool",
        content: await tools.sentResult(run, id, calls.get(id), output),
      });
    } else if (item.role) messages.push(item);
    else {
      const type = textOf(item.type ?? "item_reference");
      messages.push({ ...item, type, role: type.endsWith("_output") ? "tool" : "assistant" });
    }
  }
  return messages as (Message & Fields)[];
}

/** Undoes `toMessages` for one item. */
function toItem(message: Fields): Fields {
  const { role, ...item } = message;
  if (!item.type || item.type === "message" || (role !== "tool" && role !== "assistant")) return message;
  if (!isResult(item)) return item;
  const { content, ...rest } = item;
  return { ...rest, output: content };
}

/** Checks a Responses request: its input, its prompt variables and then all other fields. A block throws. */
export async function checkResponsesRequest(exchange: Exchange, body: Fields): Promise<CheckedRequest> {
  const { run, tools } = exchange;
  const { input, instructions } = body;
  reportTools(run, body.tools);
  const items = typeof input === "string" ? [{ role: "user", content: input }] : (input ?? []);
  const system = instructions ? [{ role: "system", type: INSTRUCTIONS, content: instructions }] : [];
  const messages = await run.storedInput(await toMessages(exchange, system.concat(items as []), "input"));
  const variables = fieldsOf(fieldsOf(body.prompt).variables);
  for (const [name, value] of Object.entries(variables)) {
    const checked = await checkAlone(run, isFields(value) ? [value] : value);
    variables[name] = Array.isArray(checked) ? checked[0] : checked;
  }
  const unread = { ...body, ...(!!input && { input: [] }), ...(!!instructions && { instructions: "" }) };
  const checked: Fields = await run.clean(unread, { stage: "input" });
  if (instructions) checked.instructions = messages.find(({ type }) => type === INSTRUCTIONS)?.content;
  const sent = messages.filter(({ type }) => type !== INSTRUCTIONS).map(toItem);
  const isText = typeof input === "string" && sent.length === 1 && typeof sent[0]?.content === "string";
  if (input || sent.length > 0) checked.input = isText ? sent[0]?.content : sent;
  const earlier = body.previous_response_id || body.conversation ? tools.promptBefore(sent[0]?.call_id) : [];
  return { body: checked, messages: [...earlier, ...messages], format: formatOf(fieldsOf(body.text).format) };
}

/** Checks items that are added to a conversation as input, because they become part of every later prompt. */
export async function checkConversationRequest(exchange: Exchange, body: Fields): Promise<CheckedRequest> {
  const { run } = exchange;
  const items = body.items && (await run.input(await toMessages(exchange, body.items, "items"))).map(toItem);
  return { body: { ...(await run.clean({ ...body, items: [] }, { stage: "input" })), items } };
}
