import { sendAudit } from "../audit/send.js";
import type { Context } from "../contract/context.js";
import { failure } from "../contract/error.js";
import type { Setup } from "../runner/run.js";
import { type Approval, guardsOf, isOpen, readRequest } from "./records.js";

/** A person's answer to a request. */
export interface Reply extends Pick<Approval, "by" | "reason"> {
  readonly state: "approved" | "rejected";
}

/** Gives the state that stands. An answer can be repeated, and an approval withdrawn until it is spent. */
export async function offerAnswer(
  setup: Setup,
  id: string,
  context: Context,
  reply: Reply,
): Promise<Approval["state"]> {
  // Each lost race means that the state moved on, and it can do so only twice.
  for (let race = 0; race < 3; race++) {
    const { approval, write } = await readRequest(setup.store, id, context);
    if (approval.state === reply.state || !isOpen(approval)) return approval.state;
    if (!(await setup.store.compareAndSet([write({ ...approval, ...reply })]))) continue;
    const { tool, toolCallId } = approval;
    const guards = guardsOf(approval);
    const type = reply.state === "approved" ? "approval" : "rejection";
    sendAudit(
      setup,
      { type, tool, toolCallId, requestId: id, guard: guards[0], guards, by: reply.by },
      context,
    );
    return reply.state;
  }
  throw failure("the store refused the answer");
}

/** Stores an answer, or throws if the request is closed with another. */
export async function answer(setup: Setup, id: string, context: Context, reply: Reply): Promise<void> {
  const state = await offerAnswer(setup, id, context, reply);
  if (state !== reply.state) throw failure(`the request is already ${state}`);
}
