import { GuardrailError, type ToolCall } from "@baluster/core";
import type { PersonAnswer } from "@baluster/core/adapter";
import {
  asSchema,
  type ModelMessage,
  type Tool,
  type ToolApprovalConfiguration,
  type ToolApprovalStatus,
  type ToolSet,
} from "ai";
import { type Session, toolNamed } from "./session.js";

type Configuration = ToolApprovalConfiguration<ToolSet, Record<string, unknown>>;
type Approver = Extract<Configuration, (options: never) => unknown>;
type Question = Parameters<Approver>[0];
type Status = Exclude<ToolApprovalStatus, string | undefined>;

const partsOf = (messages: readonly ModelMessage[]) =>
  messages.flatMap(({ content }): Exclude<ModelMessage["content"], string>[number][] =>
    typeof content === "string" ? [] : content,
  );

/** The person's answer to this call's approval request, if the last message holds one: the run is then resuming. */
export function answerTo(callId: string, messages: readonly ModelMessage[]): PersonAnswer | undefined {
  const last = partsOf(messages.slice(-1));
  // If there is a result already, the answer was for an earlier call with the same id.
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

/**
 * Applies the application's own `toolApproval` and `needsApproval`, in the SDK's order. Undefined if neither is set
 * for this tool.
 */
async function ownStatus(tools: ToolSet, own: Configuration | undefined, question: Question) {
  const { toolCall, messages, runtimeContext, toolsContext } = question;
  const { toolName, toolCallId, input } = toolCall;
  const normalised = (status: ToolApprovalStatus): Status =>
    typeof status === "object" ? status : { type: status ?? "not-applicable" };
  if (typeof own === "function") return normalised(await own(question));

  const tool = toolNamed(tools, toolName);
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

interface PendingCall {
  readonly call: ToolCall;
  readonly messages: ModelMessage[];
  readonly executes: boolean;
  /** The verdict of the application's own approval settings. */
  readonly own: Status | undefined;
}

/**
 * Checks a call. Returns a status if guards deny or pause it, and otherwise saves the checked arguments for
 * `execute`.
 */
async function objection(session: Session, { call, messages, executes, own }: PendingCall) {
  const { id, name, args: input } = call;
  const answer = answerTo(id, messages);
  const run = await session.runFor(id, messages, !!answer);
  if (!executes) run.uninspected("toolCall", `what becomes of a call to ${name}, which has no execute`);
  const waits = !answer && own?.type === "user-approval";
  const verdict = waits
    ? await run.preview(call, { fromModel: true })
    : await run.call(call, { answer, fromModel: !answer, mustHavePaused: !!answer && !own });
  if (verdict.action === "ask")
    return { type: "user-approval", reason: (await verdict.forClient()).message } as const;
  if (verdict.action === "refuse") {
    return { type: "denied", reason: await session.refusals.record(run, id, verdict) } as const;
  }
  if (!executes && JSON.stringify(verdict.args) !== JSON.stringify(input)) {
    const reason = "The tool did not run: a guard changed its arguments, and it has no execute to take them.";
    return { type: "denied", reason } as const;
  }
  if (!waits) session.keep(messages, { id, input, outcome: { args: verdict.args, run } });
  return undefined;
}

/** Makes the `toolApproval` hook, in which the SDK decides whether a call runs, is denied or waits for a person. */
export function guardApproval(
  session: Session,
  tools: ToolSet,
  configured: Configuration | undefined,
): Approver {
  return async (question) => {
    const { messages, toolCall } = question;
    const { toolCallId: id, toolName: name, input: args } = toolCall;
    try {
      const own = await ownStatus(tools, configured, question);
      const executes = !!question.tools?.[name]?.execute;
      const skipsGuards = own?.type === "denied" || toolCall.providerExecuted;
      const status = skipsGuards
        ? own
        : ((await objection(session, { call: { id, name, args }, messages, executes, own })) ?? own);
      if (status?.type === "denied") session.refusals.recent.set(id, undefined);
      return status;
    } catch (error) {
      if (!GuardrailError.is(error) || !answerTo(id, messages)) throw error;
      // Throwing while a run resumes gives an empty stream and no exception, so the next model call throws instead.
      session.refusals.recent.set(id, error);
      return { type: "denied", reason: error.userMessage };
    }
  };
}

/**
 * Makes the `needsApproval` hook for SDK 6, which has no `toolApproval`. It cannot deny a call, so `execute` does
 * that.
 */
export function guardNeedsApproval(session: Session, name: string, tool: Tool): Tool["needsApproval"] {
  return async (args, options) => {
    const { toolCallId: id, messages } = options;
    // On resuming, the SDK denies the approved call unless this returns true. `execute` still checks the call.
    if (answerTo(id, messages)) return true;
    const { needsApproval: needs, execute } = tool;
    const asks = typeof needs === "function" ? await needs(args, options) : !!needs;
    const own = asks ? ({ type: "user-approval" } as const) : undefined;
    const status = await objection(session, { call: { id, name, args }, messages, executes: !!execute, own });
    if (status?.type !== "denied") return asks || !!status;
    if (!execute)
      throw new GuardrailError({ stage: "toolCall", reason: status.reason, userMessage: status.reason });
    session.keep(messages, { id, input: args, outcome: { refusal: status.reason } });
    return false;
  };
}
