// The blocks of a message's content, as events of the reply layer.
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

/** Opaque values that the provider hands out and wants back. A guard would take them for secrets. */
export const PROVIDER_TOKENS = ["fallback_credit_token", "resumption"];

export const isToolUse = ({ type }: Fields): boolean => type === "tool_use";
export const isResult = (block: unknown): boolean => fieldsOf(block).type === "tool_result";

/** A call of any tool, the provider's included. */
export const isCall = ({ type }: Fields): boolean => /^(server_|mcp_)?tool_use$/.test(textOf(type));

export const callOf = ({ id, name, input }: Fields): ToolCall => ({
  id: textOf(id),
  name: textOf(name),
  args: input,
});

/** A toolset has no name, and those of its members may be other tools' too. It goes by its type, less the date. */
export const toolOf = ({ name, toolset_name }: Fields): string =>
  toolset_name ? `${toolset_name}_toolset` : textOf(name);

/** The text of a block, or of a delta of one. */
export function slotOf(holder: Fields, block: number): Slot | undefined {
  const kind = textOf(holder.type).replace(/_delta$/, "");
  if (kind === "text") return { type: "text", block, holder, key: "text" };
  if (kind !== "thinking") return undefined;
  return { type: "reasoning", block, holder, key: "thinking", signature: textOf(holder.signature) };
}

export const runByOf = ({ run, tools }: Exchange, block: Fields, call: ToolCall) =>
  isToolUse(block) ? tools.called(run, call, toolOf(block)) : "provider";

/** The provider takes a result back only in its own form, so one that is withheld becomes that tool's error. */
const withheld = ({ type }: Fields, message: string): Fields =>
  type === "mcp_tool_result"
    ? { content: message, is_error: true }
    : { content: { type: `${type}_error`, error_code: "unavailable" } };

/** The events for a complete block. `names` gathers the tools' names by call id. */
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
      // Output guards then read it with the rest of the block.
      write: (verdict) =>
        Object.assign(
          block,
          verdict.action === "pass" ? { content: verdict.value } : withheld(block, verdict.message),
        ),
    };
  }
}
