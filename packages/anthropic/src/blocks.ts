// Translates a message's content blocks into events for `guardReply`.
import type { ToolCall } from "@baluster/core";
import type { ReplyEvent } from "@baluster/core/adapter";
import {
  type Draft,
  type Exchange,
  type Fields,
  fieldsOf,
  type Slot,
  textOf,
} from "@baluster/core/adapter/client";

/** Opaque values that must go back to the provider unchanged. A guard would mistake them for secrets. */
export const PROVIDER_TOKENS = ["fallback_credit_token", "resumption"];

/** Whether a block calls a tool that the application runs. */
export const isToolUse = ({ type }: Fields): boolean => type === "tool_use";
/** Whether a block is the result of a tool that the application ran. */
export const isResult = (block: unknown): boolean => fieldsOf(block).type === "tool_result";

/** Whether a block is a tool call, including calls of server and MCP tools. */
export const isCall = ({ type }: Fields): boolean => /^(server_|mcp_)?tool_use$/.test(textOf(type));

/** Reads a tool call from its block. */
export const callOf = ({ id, name, input }: Fields): ToolCall => ({
  id: textOf(id),
  name: textOf(name),
  args: input,
});

/**
 * The tool that a call belongs to. A toolset has no name, and its members' names may clash with other tools', so it
 * is identified by its type without the date.
 */
export const toolOf = ({ name, toolset_name }: Fields): string =>
  toolset_name ? `${toolset_name}_toolset` : textOf(name);

/** Where a text or thinking block, or a delta of one, holds its text. */
export function slotOf(holder: Fields, block: number): Slot | undefined {
  const kind = textOf(holder.type).replace(/_delta$/, "");
  if (kind === "text") return { type: "text", block, holder, key: "text" };
  if (kind !== "thinking") return undefined;
  return { type: "reasoning", block, holder, key: "thinking", signature: textOf(holder.signature) };
}

/** Who runs a call: a guarded tool, the application's own code, or the provider. */
export const runByOf = ({ run, tools }: Exchange, block: Fields, call: ToolCall) =>
  isToolUse(block) ? tools.called(run, call, toolOf(block)) : "provider";

/** Replaces a withheld result with that tool's error form, as the provider accepts no other shape in later requests. */
const withheld = ({ type }: Fields, message: string): Fields =>
  type === "mcp_tool_result"
    ? { content: message, is_error: true }
    : { content: { type: `${type}_error`, error_code: "unavailable" } };

/** The events for a complete block. `names` collects tool names by call id, because result blocks have no name. */
export function* blockEvents(
  exchange: Exchange,
  draft: Draft,
  names: Map<unknown, string>,
  [index, block]: [number, Fields],
): Generator<ReplyEvent> {
  const slot = slotOf(block, index);
  const resultOf = /^(\w+)_tool_result$/.exec(textOf(block.type))?.[1];
  if (slot) yield draft.text(slot);
  else if (isCall(block)) {
    const call = callOf(block);
    names.set(call.id, call.name);
    yield draft.call(block, "input", { call, runBy: runByOf(exchange, block, call) });
  } else if (resultOf) {
    yield {
      type: "result",
      call: { id: textOf(block.tool_use_id), name: names.get(block.tool_use_id) ?? resultOf },
      value: block.content,
      isError: !!block.is_error,
      // Output guards check the written content later, with the rest of the block.
      write: (verdict) =>
        Object.assign(
          block,
          verdict.action === "pass" ? { content: verdict.value } : withheld(block, verdict.message),
        ),
    };
  }
}
