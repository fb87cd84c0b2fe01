import type { CallEvent, GuardedRun } from "@baluster/core/adapter";
import type { ReplyRelay, WholeText } from "@baluster/core/adapter/relay";
import type { AgentOutputItem, ModelResponse, StreamEvent } from "@openai/agents";

/** Checks a reply whose deltas are the events about one provider chunk. */
export type Relay = ReplyRelay<StreamEvent[]>;

interface Response {
  readonly output: readonly AgentOutputItem[];
  readonly usage: Pick<ModelResponse["usage"], "inputTokens" | "outputTokens" | "totalTokens">;
}

function textsOf(item: AgentOutputItem, at: number): WholeText[] {
  return (["content", "rawContent"] as const).flatMap((list) => {
    const parts: unknown = Object(item)[list];
    return (Array.isArray(parts) ? parts : []).flatMap((part, index): WholeText[] => {
      const field = part.type === "refusal" ? "refusal" : "text";
      if (typeof part[field] !== "string") return [];
      const type = item.type === "reasoning" ? "reasoning" : "text";
      const { signature } = part.providerData ?? item.providerData ?? {};
      const path = ["response", "output", at, list, index, field];
      return [{ type, text: part[field], path, prose: field === "refusal", signature }];
    });
  });
}

/** Whether an item is a computer, shell or patch call for the application to run: the response has no result for it. */
const runsHere = (item: AgentOutputItem, output: Response["output"]): boolean =>
  /^(computer|shell|apply_patch)_call$/.test(`${item.type}`) &&
  !output.some((other) => other !== item && Object(other).callId === Object(item).callId);

/** Whether the model will be called again for a reason other than a function call. */
function goesOn({ output }: Response): boolean {
  const others = output.filter((item) => item.type !== "reasoning");
  const waits = (item: AgentOutputItem) =>
    runsHere(item, output) ||
    item.providerData?.execution === "client" ||
    item.providerData?.type === "mcp_approval_request";
  return others.some(waits) || (others.length > 0 && !others.some((item) => "role" in item));
}

/** Checks the `response` of a result or an event. Function calls keep their arguments, which their tools need. */
export async function checkResponse<Holder extends { readonly response: Response }>(
  run: GuardedRun,
  relay: Relay,
  holder: Holder,
): Promise<{ checked: Holder; added: string }> {
  const { output: written, usage } = holder.response;
  const calls: CallEvent[] = [];
  for (const item of written) {
    if (item.type === "function_call") {
      const call = { id: item.callId, name: item.name, args: item.arguments };
      calls.push({ type: "call", call, runBy: "guarded", write() {} });
    } else if (!("role" in item) && item.type !== "reasoning") {
      run.uninspected("output", `an item of type ${item.type}`);
    }
  }
  const { checked, added } = await relay.end(holder, {
    texts: written.flatMap(textsOf),
    calls,
    usage: {
      inputTokens: usage.inputTokens,
      outputTokens: usage.outputTokens,
      totalTokens: usage.totalTokens,
    },
    final: !goesOn(holder.response),
  });
  // Redacting a command or a patch would change what runs.
  const output = checked.response.output.map((item, at) =>
    written[at] && runsHere(written[at], written) ? written[at] : item,
  );
  if (added) {
    const content = [{ type: "output_text", text: added } as const];
    output.push({ type: "message", role: "assistant", status: "completed", content });
  }
  return { checked: { ...checked, response: { ...checked.response, output } }, added };
}
