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
import { isCallItem } from "../tools/call.js";
import { type Fields, fieldsOf, formatOf, isFields, textOf } from "../wire.js";

/** The type of the system message that stands for `instructions` while guards read it. */
const INSTRUCTIONS = "instructions";

const isResult = ({ type }: Fields) => type === "function_call_output" || type === "custom_tool_call_output";

/** Guards read messages, so an item without a role is given one. */
async function toMessages(session: Session, run: GuardedRun, items: readonly Fields[]): Promise<Fields[]> {
  const names = new Map<string, string>();
  const messages: Fields[] = [];
  for (const item of items) {
    const id = textOf(item.call_id);
    if (isCallItem(item)) names.set(id, textOf(item.name));
    if (isResult(item)) {
      const { output, ...rest } = item;
      const content = await checkSentResult(session, run, { id, name: names.get(id) }, output);
      messages.push({ ...rest, role: "tool", content });
    } else if (item.role) messages.push(item);
    else {
      const type = textOf(item.type ?? "item_reference");
      messages.push({ ...item, type, role: type.endsWith("_output") ? "tool" : "assistant" });
    }
  }
  return messages;
}

function toItem(message: Fields): Fields {
  const { role, ...item } = message;
  if (!item.type || item.type === "message" || (role !== "tool" && role !== "assistant")) return message;
  if (!isResult(item)) return item;
  const { content, ...rest } = item;
  return { ...rest, output: content };
}

async function checkVariables(run: GuardedRun, variables: Fields): Promise<Fields> {
  const entries: [string, unknown][] = [];
  for (const [name, value] of Object.entries(variables)) {
    const checked = await checkAlone(run, isFields(value) ? [value] : value);
    entries.push([name, Array.isArray(checked) ? checked[0] : checked]);
  }
  return Object.fromEntries(entries);
}

export async function checkResponsesRequest(
  session: Session,
  run: GuardedRun,
  body: Fields,
): Promise<CheckedRequest> {
  const { input, instructions, prompt } = body;
  const items = typeof input === "string" ? [{ role: "user", content: input }] : (input ?? []);
  if (!Array.isArray(items) || !items.every(isFields))
    throw failure('"input" must be text or a list of items');
  reportTools(run, body.tools);
  const given = [
    ...(instructions ? [{ role: "system", type: INSTRUCTIONS, content: instructions }] : []),
    ...(await toMessages(session, run, items)),
  ];
  const messages = await run.input(given as (Message & Fields)[]);
  const sent = messages.filter(({ type }) => type !== INSTRUCTIONS).map(toItem);
  const checked: Fields = { ...body, ...(await checkLabels(run, body)) };
  if (instructions) checked.instructions = messages.find(({ type }) => type === INSTRUCTIONS)?.content;
  const [only] = sent;
  if (typeof input === "string" && sent.length === 1 && typeof only?.content === "string") {
    checked.input = only.content;
  } else if (input || sent.length > 0) checked.input = sent;
  if (isFields(prompt) && isFields(prompt.variables)) {
    checked.prompt = { ...prompt, variables: await checkVariables(run, prompt.variables) };
  }
  return { body: checked, messages, format: formatOf(fieldsOf(body.text).format) };
}
