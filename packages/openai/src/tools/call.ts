// Reads a call to one of the application's functions, from either Chat Completions or Responses.
import type { ToolCall } from "@baluster/core";
import { asText, type Fields, fieldsOf, isFields, textOf } from "@baluster/core/adapter/client";

/** Whether a Responses item calls a function or a custom tool. */
export const isCallItem = ({ type }: Fields): boolean =>
  type === "function_call" || type === "custom_tool_call";

/** Whether a call is to a custom tool, which takes free text instead of JSON. */
export const isCustom = (call: Fields): boolean => call.type === "custom_tool_call" || isFields(call.custom);

/** The object that holds a call's name and arguments, and the key of the arguments. */
export function argumentsOf(call: Fields): [holder: Fields, key: string] {
  const [holder, key] = isCustom(call) ? [call.custom, "input"] : [call.function, "arguments"];
  return [isCallItem(call) ? call : fieldsOf(holder), key];
}

/** A call's id, name and arguments, with the arguments as text. */
export function readCall(call: Fields): ToolCall<string> {
  const [holder, key] = argumentsOf(call);
  const id = textOf(isCallItem(call) ? call.call_id : call.id);
  return { id, name: textOf(holder.name), args: asText(holder[key] ?? "") };
}
