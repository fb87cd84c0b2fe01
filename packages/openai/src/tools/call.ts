// A call of one of the application's functions, in the form of either API.
import type { ToolCall } from "@baluster/core";
import { asText, type Fields, fieldsOf, isFields, textOf } from "@baluster/core/adapter/client";

export const isCallItem = ({ type }: Fields): boolean =>
  type === "function_call" || type === "custom_tool_call";

/** A custom tool takes free text, where a function takes JSON. */
export const isCustom = (call: Fields): boolean => call.type === "custom_tool_call" || isFields(call.custom);

/** The object that holds a call's name and arguments, and the key of the arguments. */
export function argumentsOf(call: Fields): [holder: Fields, key: string] {
  const [holder, key] = isCustom(call) ? [call.custom, "input"] : [call.function, "arguments"];
  return [isCallItem(call) ? call : fieldsOf(holder), key];
}

export function readCall(call: Fields): ToolCall<string> {
  const [holder, key] = argumentsOf(call);
  const id = textOf(isCallItem(call) ? call.call_id : call.id);
  return { id, name: textOf(holder.name), args: asText(holder[key] ?? "") };
}
