// A call of one of the application's functions, in the form of either API.
import type { ToolCall } from "@baluster/core";
import { type Exchange, type Fields, fieldsOf, isFields, textOf } from "../wire.js";

export const isCallItem = ({ type }: Fields): boolean =>
  type === "function_call" || type === "custom_tool_call";

/** A custom tool takes free text, where a function takes JSON. */
export const isCustom = (call: Fields): boolean => call.type === "custom_tool_call" || isFields(call.custom);

const holderOf = (call: Fields) => (isCustom(call) ? "custom" : "function");
const fieldOf = (call: Fields) => (isCustom(call) ? "input" : "arguments");

export const asText = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "undefined");

export function readCall(call: Fields): ToolCall<string> {
  const holder = isCallItem(call) ? call : fieldsOf(call[holderOf(call)]);
  const id = textOf(isCallItem(call) ? call.call_id : call.id);
  return { id, name: textOf(holder.name), args: asText(holder[fieldOf(call)] ?? "") };
}

export function withArguments(call: Fields, args: string): Fields {
  if (isCallItem(call)) return { ...call, [fieldOf(call)]: args };
  return { ...call, [holderOf(call)]: { ...fieldsOf(call[holderOf(call)]), [fieldOf(call)]: args } };
}

/**
 * Gives the calls of a reply as the application may have them. It may run whatever it gets, so a call that
 * no guarded tool will check later is checked now, and what does not pass is thrown.
 */
export async function clearCalls(
  { session, run, stored }: Exchange,
  calls: readonly Fields[],
): Promise<Fields[]> {
  const { checkedLater, issued, names } = session;
  const now: Fields[] = [];
  for (const wire of calls) {
    const { id, name, args } = readCall(wire);
    names.set(id, name);
    if (checkedLater !== "all" && !checkedLater.has(name)) now.push(wire);
    else if (!stored) issued.set(id, { name, args, messages: run.context.messages });
  }
  const cleared = new Map<Fields, Fields>();
  // Previews come first, so that nothing is spent on a reply that is thrown away.
  for (const check of stored ? [run.preview] : now.length > 1 ? [run.preview, run.call] : [run.call]) {
    for (const wire of now) {
      const call = readCall(wire);
      const verdict = await check(call, { fromModel: !stored });
      if (verdict.action !== "run") throw verdict.error;
      cleared.set(wire, verdict.args === call.args ? wire : withArguments(wire, asText(verdict.args)));
    }
  }
  if (stored && now.length > 0) run.uninspected("toolCall", "how often the calls of a stored reply are run");
  return calls.map((wire) => cleared.get(wire) ?? wire);
}
