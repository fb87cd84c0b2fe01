import { GuardrailError } from "../contract/error.js";
import { isObject, type ToolCall } from "../contract/values.js";
import type { Scope } from "./scope.js";
import { reportOpaqueParts } from "./uninspected.js";

export type ResultVerdict<Value = unknown> =
  | { readonly action: "pass"; readonly value: Value }
  /** Give the model `message` in the result's place. */
  | { readonly action: "withhold"; readonly message: string; readonly error: GuardrailError };

export type CallName = Pick<ToolCall, "id" | "name">;

export async function checkResult<Value>(
  scope: Scope,
  { id, name }: CallName,
  value: Value,
): Promise<ResultVerdict<Value>> {
  const result = await scope.runner.checkToolResult({ id, name, result: value }, scope.context);
  try {
    if (result.action === "block") throw GuardrailError.from(result, "toolResult");
    reportOpaqueParts(scope, "toolResult", result.value.result);
    return { action: "pass", value: result.value.result };
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    return { action: "withhold", message: error.userMessage, error };
  }
}

/** Only the message is kept: a stack, a cause or a field of the error may hold anything. */
export async function checkThrown(scope: Scope, call: CallName, thrown: unknown): Promise<string> {
  const said = isObject(thrown) && typeof thrown.message === "string" ? thrown.message : thrown;
  const verdict = await checkResult(scope, call, said ?? "unknown error");
  if (verdict.action === "withhold") return verdict.message;
  return isObject(verdict.value) ? JSON.stringify(verdict.value) : String(verdict.value);
}
