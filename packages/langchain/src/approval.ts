import type { ToolCall } from "@baluster/core";
import type { CallVerdict, GuardedRun, PersonAnswer } from "@baluster/core/adapter";
import { interrupt } from "@langchain/langgraph";

const NEEDS_APPROVAL = "This call needs approval.";

const DECISION = {
  type: "object" as const,
  properties: { type: { enum: ["approve", "reject"] }, message: { type: "string" } },
  required: ["type"],
};

/** Interrupts the graph as `humanInTheLoopMiddleware` does in `per_call` mode. Any decision but "approve" rejects. */
function askPerson({ id, name, args }: ToolCall, description: string): PersonAnswer {
  const request = { type: "tool_approval", tool_call_id: id, name, args, description };
  const resumed = Object(interrupt(request, { responseSchema: DECISION }));
  const { type, message } = Object(resumed.decisions?.length === 1 ? resumed.decisions[0] : resumed);
  return { approved: type === "approve", reason: typeof message === "string" ? message : undefined };
}

/** Checks a call, and interrupts the graph if a guard asks for confirmation. LangGraph reruns all of it on resuming. */
export async function decide(run: GuardedRun, call: ToolCall, fromModel: boolean): Promise<CallVerdict> {
  const resumes = !fromModel && (await run.paused(call.id));
  // On resuming, only preview: the person's answer must be read before anything is spent, even if no guard asks
  // now.
  const verdict = await (resumes ? run.preview(call) : run.call(call, { fromModel }));
  if (verdict.action === "refuse" || (verdict.action === "run" && !resumes)) return verdict;
  const { message } = verdict.action === "ask" ? await verdict.forClient() : { message: NEEDS_APPROVAL };
  const answer = askPerson(call, message);
  return run.call(call, { answer });
}
