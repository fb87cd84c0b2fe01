import type { ToolCall } from "@baluster/core";

/** The field of a handler's context that holds the call. */
export const GUARDED_CALL = "guardedCall";

/**
 * Given the context that a guarded server passes to a handler, gives the id and name under which guards checked the
 * call, as `runner.giveBack` needs them. MCP has no id for a call, so the adapter makes one.
 *
 * @example
 * ```ts
 * import type { Runner } from "@baluster/core";
 * import { guardedCall } from "@baluster/mcp";
 *
 * export const giveBack = (runner: Runner, handlerContext: { sessionId: string }) =>
 *   runner.giveBack(guardedCall(handlerContext), { conversationId: handlerContext.sessionId });
 * ```
 */
export function guardedCall(handlerContext: object): Pick<ToolCall, "id" | "name"> {
  const call = Object(handlerContext)[GUARDED_CALL];
  if (call) return call;
  throw new TypeError("[baluster] guardedCall takes the context that a guarded server gives a handler");
}
