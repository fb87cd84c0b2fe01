import { describeRequest } from "@baluster/core/toolkit";
import type { Ask } from "../tool-confirmation.js";

/** The part of the service's client that the channel needs. The caller brings it. */
export interface __Pascal__Client {
  /** Posts plain text, and gives the first reply to it. */
  post(text: string, options: { signal: AbortSignal }): Promise<{ from: string; text: string }>;
}

/** Asks through __kebab__. Only the reply "approve" approves; any other is the reason for a rejection. */
export function __camel__Channel(client: __Pascal__Client): Ask {
  return async (request, signal) => {
    const question = `${describeRequest(request)}\nReply "approve", or say why not.`;
    const { from: by, text } = await client.post(question, { signal });
    const approved = text.trim().toLowerCase() === "approve";
    return approved ? { approved, by } : { approved, by, reason: text };
  };
}
