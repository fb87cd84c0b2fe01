import type { Context } from "../contract/context.js";
import type { TraceEntry } from "../contract/result.js";
import { isPromise } from "../contract/values.js";
import type { AuditDetails, AuditEvent, AuditListener } from "./event.js";

/** Called once for each trace entry. What it throws is ignored: logging must not change a verdict. */
export type TraceListener = (
  entry: TraceEntry,
  source: Pick<Context, "conversationId" | "userId" | "tags">,
) => unknown;

/** Where a runner reports to. */
export interface Listeners {
  readonly onTrace: TraceListener | undefined;
  readonly onAudit: AuditListener | undefined;
}

function callListener(call: () => unknown, onError: (error: unknown) => void): void {
  try {
    const pending = call();
    if (isPromise(pending)) pending.then(undefined, onError);
  } catch (error) {
    onError(error);
  }
}

const ignore = (): void => {};

/** Gives `onTrace` an entry. */
export function sendTrace({ onTrace }: Listeners, entry: TraceEntry, context: Context): void {
  const { conversationId, userId, tags } = context;
  callListener(() => onTrace?.(entry, { conversationId, userId, tags }), ignore);
}

/** Completes an event and gives it to `onAudit`. A failure of that goes to `onTrace`. */
export function sendAudit(listeners: Listeners, details: AuditDetails, context: Context): void {
  const { onAudit } = listeners;
  if (!onAudit) return;
  const { type, stage = "toolCall" } = details;
  const { userId, conversationId, tags } = context;
  const event = { version: 1, time: new Date().toISOString(), type, userId, conversationId, tags };
  callListener(
    // Through JSON, so that absent fields are left out and the listener shares no object with the caller.
    () => onAudit(JSON.parse(JSON.stringify({ ...event, ...details })) as AuditEvent),
    (error) => {
      const reason = `onAudit failed, so one "${type}" event may be lost (see the trace entry's error)`;
      const entry: TraceEntry = { guard: "audit", stage, action: "error", durationMs: 0, reason };
      sendTrace(listeners, Object.defineProperty(entry, "error", { value: error }), context);
    },
  );
}
