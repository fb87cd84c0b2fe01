import type { TraceEntry } from "../contract/result.js";
import type { Stage } from "../contract/values.js";

/**
 * One line of the audit log. It is plain JSON with ids, names and counts: never a checked value, an argument or a
 * reason. A field that does not apply is left out.
 */
export interface AuditEvent {
  /** The version of this format. Fields and kinds of event may be added within a version. */
  readonly version: 1;
  /** When it happened, in ISO 8601 and UTC. */
  readonly time: string;
  /** What happened. */
  readonly type:
    | "verdict"
    | "request"
    | "approval"
    | "rejection"
    | "spending"
    | "giveBack"
    | "reveal"
    | "erasure";
  /** From the context. */
  readonly userId?: string;
  /** From the context. */
  readonly conversationId?: string;
  /** From the context. */
  readonly tags?: readonly string[];
  /** The stage of the check that caused the event. */
  readonly stage?: Stage;
  /** The name of the tool whose call or result was checked. */
  readonly tool?: string;
  /** The id of that call. */
  readonly toolCallId?: string;
  /** Ties a request to its answer, and to the spending of its approval. */
  readonly requestId?: string;
  /** Who answered the request or erased the records, if the caller said. */
  readonly by?: string;
  /** The guard that blocked, asked, rewrote, spent or revealed. If several did, the first. */
  readonly guard?: string;
  /** All the guards that asked, or that spent. */
  readonly guards?: readonly string[];
  /** A verdict's action. "cancel" is a stream that was dropped before its end. */
  readonly action?: "allow" | "transform" | "block" | "confirm" | "cancel";
  /** For a block: whether the value broke a rule, or could not be checked. */
  readonly code?: "violation" | "failure";
  /** For a verdict: each guard that did not simply allow, including those in shadow mode and those that failed open. */
  readonly decisions?: readonly Pick<TraceEntry, "guard" | "action" | "shadow">[];
  /** Findings or revealed values by their type, or erased records by their kind. */
  readonly counts?: Readonly<Record<string, number>>;
  /** When a request expires, in ISO 8601 and UTC. */
  readonly expiresAt?: string;
  /** The event comes from `previewToolCall`, so the tool did not run on this verdict. */
  readonly preview?: true;
}

/**
 * Gets each audit event, in order. The runner does not wait for a promise. If it throws or rejects, the verdict
 * stands, and `onTrace` gets an "error" entry for the guard "audit".
 */
export type AuditListener = (event: AuditEvent) => unknown;

/** What the place that knows of an event says about it. */
export type AuditDetails = Pick<AuditEvent, "type"> & {
  readonly [Field in Exclude<keyof AuditEvent, "version" | "time" | "type">]?: AuditEvent[Field] | undefined;
};
