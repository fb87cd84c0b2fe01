// The requests and notifications that a server sends of its own accord.

import type { Fields } from "../protocol.js";
import { checkResult, checkSaid, cleanBookkeeping } from "../results.js";
import type { Call } from "./peer.js";
import { type Session, shownMethod } from "./session.js";

const KNOWN =
  /^(ping|roots\/list|sampling\/createMessage|elicitation\/create|tasks\/(get|list|cancel|result)|notifications\/(cancelled|progress|message|resources\/updated|(tools|prompts|resources)\/list_changed|elicitation\/complete|subscriptions\/acknowledged|tasks\/status))$/;

/** Gives the call with its params checked. Throws if a guard blocks it. */
export async function checkServerCall<Sent extends Call>(session: Session, sent: Sent): Promise<Sent> {
  const { method, params } = sent;
  const { run, textRun } = session;
  if (shownMethod(method) !== method) throw new Error("the method is not a name");
  if (!params) return sent;
  const call = { id: crypto.randomUUID(), name: method, args: {} };
  // Nothing is known of another method's fields, so guards read them all, as they do a result's.
  const checked = KNOWN.test(method)
    ? await checkSaid(textRun, call, params)
    : await cleanBookkeeping(textRun, call, await checkResult(run, call, params));
  return { ...sent, params: checked as Fields };
}
