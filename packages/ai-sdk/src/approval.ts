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
  /** What the application's own settings say. */
  readonly own: Status | undefined;
}

/** Gives the guards' objection to a call, if they have one, and keeps their verdict for `execute`. */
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

/** Checks each call where the SDK decides whether it runs, is denied or waits for a person. */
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
      const passesBy = own?.type === "denied" || toolCall.providerExecuted;
      const status = passesBy
        ? own
        : ((await objection(session, { call: { id, name, args }, messages, executes, own })) ?? own);
      if (status?.type === "denied") session.refusals.recent.set(id, undefined);
      return status;
    } catch (error) {
      if (!GuardrailError.is(error) || !answerTo(id, messages)) throw error;
      // On resuming, a throw would give an empty stream and no exception. The model call throws it instead.
      session.refusals.recent.set(id, error);
      return { type: "denied", reason: error.userMessage };
    }
  };
}

/** The same for version 6, which has no `toolApproval`. This hook cannot deny a call, so `execute` does. */
export function guardNeedsApproval(session: Session, name: string, tool: Tool): Tool["needsApproval"] {
  return async (args, options) => {
    const { toolCallId: id, messages } = options;
    // Anything else would deny the approved call. `execute` checks it.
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
