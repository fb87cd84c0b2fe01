import { GuardrailError } from "@baluster/core";
import type { PersonAnswer } from "@baluster/core/adapter";
import {
  asSchema,
  type ModelMessage,
  type ToolApprovalConfiguration,
  type ToolApprovalStatus,
  type ToolSet,
} from "ai";
import type { Session } from "./session.js";

type Configuration = ToolApprovalConfiguration<ToolSet, Record<string, unknown>>;
type Approver = Extract<Configuration, (options: never) => unknown>;
type Question = Parameters<Approver>[0];
type Status = Exclude<ToolApprovalStatus, string | undefined>;

const partsOf = (messages: readonly ModelMessage[]) =>
  messages.flatMap(({ content }): Exclude<ModelMessage["content"], string>[number][] =>
    typeof content === "string" ? [] : content,
  );

/** The answer with which a run is resuming this call, if it is. */
export function answerTo(callId: string, messages: readonly ModelMessage[]): PersonAnswer | undefined {
  const last = partsOf(messages.slice(-1));
  // A call that has its result is an older one of the same id.
  if (last.some((part) => part.type === "tool-result" && part.toolCallId === callId)) return undefined;
  const asked = new Set(
    partsOf(messages).map(
      (part) => part.type === "tool-approval-request" && part.toolCallId === callId && part.approvalId,
    ),
  );
  const response = last
    .filter((part) => part.type === "tool-approval-response")
    .find(({ approvalId }) => asked.has(approvalId));
  return response && { approved: response.approved, reason: response.reason };
}

/** What the application's own settings say, in the SDK's order. Undefined if it has none for this tool. */
async function ownStatus(session: Session, own: Configuration | undefined, question: Question) {
  const { toolCall, messages, runtimeContext, toolsContext } = question;
  const { toolName, toolCallId, input } = toolCall;
  const normalised = (status: ToolApprovalStatus): Status =>
    typeof status === "object" ? status : { type: status ?? "not-applicable" };
  if (typeof own === "function") return normalised(await own(question));

  const tool = session.tool(toolName);
  const rule = own && Object.hasOwn(own, toolName) ? own[toolName] : undefined;
  if (rule && typeof rule !== "function") return normalised(rule);
  if (!rule && !tool?.needsApproval) return undefined;
  const given = (toolsContext as Record<string, unknown> | undefined)?.[toolName];
  const parsed = await asSchema(tool?.contextSchema).validate?.(given);
  if (parsed?.success === false) throw parsed.error;
  const context = (parsed ? parsed.value : given) as never;
  if (rule) {
    return normalised(
      await rule(input as never, { toolCallId, messages, toolContext: context, runtimeContext }),
    );
  }
  const needs = tool?.needsApproval;
  const asks =
    typeof needs !== "function" || (await needs(input as never, { toolCallId, messages, context }));
  return normalised(asks ? "user-approval" : undefined);
}

/** Checks each call where the SDK decides whether it runs, is denied or waits for a person. */
export function guardApproval(session: Session, own: Configuration | undefined): Approver {
  function deny(id: string, reason: string | undefined, error?: GuardrailError): Status {
    session.refused.set(id, error);
    return { type: "denied", reason };
  }

  async function decide(question: Question, answer: PersonAnswer | undefined): Promise<ToolApprovalStatus> {
    const { messages, toolCall } = question;
    const { toolCallId: id, toolName: name, input } = toolCall;
    const status = await ownStatus(session, own, question);
    if (status?.type === "denied") return deny(id, status.reason);
    if (toolCall.providerExecuted) return status;

    const run = await session.runFor(id, messages, !!answer);
    const executes = !!question.tools?.[name]?.execute;
    if (!executes) run.uninspected("toolCall", `what becomes of a call to ${name}, which has no execute`);
    const call = { id, name, args: input };
    const waits = !answer && status?.type === "user-approval";
    const verdict = waits
      ? await run.preview(call, { fromModel: true })
      : await run.call(call, { answer, fromModel: !answer, mustHavePaused: !!answer && !status });
    if (verdict.action === "refuse") return deny(id, verdict.message);
    if (verdict.action === "ask") return { type: "user-approval", reason: verdict.request.reason };
    if (!executes && JSON.stringify(verdict.args) !== JSON.stringify(input)) {
      return deny(
        id,
        "The tool did not run: a guard changed its arguments, and it has no execute to take them.",
      );
    }
    if (!waits) session.clear(messages, { id, input, args: verdict.args, run });
    return status;
  }

  return async (question) => {
    const id = question.toolCall.toolCallId;
    const answer = answerTo(id, question.messages);
    try {
      return await decide(question, answer);
    } catch (error) {
      // On resuming, a throw would give an empty stream and no exception. The model call throws it instead.
      if (answer && GuardrailError.is(error)) return deny(id, error.userMessage, error);
      throw error;
    }
  };
}
