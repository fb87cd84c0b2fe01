import { GuardrailError } from "../contract/error.js";
import { isObject, type ToolCall, type ToolResult } from "../contract/values.js";
import { parseArguments } from "../helpers/tools.js";
import type { Scope } from "./scope.js";
import { reportOpaqueParts } from "./uninspected.js";

/** Whether the model may read a tool's result, and what it gets if not. */
export type ResultVerdict<Value = unknown> =
  | { readonly action: "pass"; readonly value: Value }
  /** Give the model `message` in the result's place. */
  | { readonly action: "withhold"; readonly message: string; readonly error: GuardrailError };

/** A tool call's id and its tool's name. */
export type CallName = Pick<ToolCall, "id" | "name">;

/**
 * What guards are told of how a result came about. `args` are those that the tool ran with, as the "run" verdict
 * gave them. Leave them out if they are not known: `toolFlow` then trusts no value in the result.
 */
export type ResultOrigin = Pick<ToolResult, "args" | "isError" | "providerExecuted">;

export async function checkResult<Value>(
  scope: Scope,
  { id, name }: CallName,
  value: Value,
  origin: ResultOrigin = {},
): Promise<ResultVerdict<Value>> {
  const { args, isError = false, providerExecuted } = origin;
  const told = {
    isError,
    ...(("args" in origin || isError) && { args: parseArguments(args) ?? args }),
    ...(providerExecuted && { providerExecuted }),
  };
  const result = await scope.runner.checkToolResult({ id, name, result: value, ...told }, scope.context);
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
export async function checkThrown(
  scope: Scope,
  call: CallName,
  thrown: unknown,
  origin?: Pick<ResultOrigin, "args">,
): Promise<string> {
  const said = isObject(thrown) && typeof thrown.message === "string" ? thrown.message : thrown;
  const verdict = await checkResult(scope, call, said ?? "unknown error", { ...origin, isError: true });
  if (verdict.action === "withhold") return verdict.message;
  return isObject(verdict.value) ? JSON.stringify(verdict.value) : String(verdict.value);
}
