import type { GuardedRun } from "../guarded-run.js";
import { overwrite } from "./json.js";

/** A provider's error, or the parser's, can quote the reply. It is cleaned in place, to keep its class. */
export async function cleanError(run: GuardedRun, error: unknown): Promise<void> {
  if (!(error instanceof Error)) return;
  const { headers: _headers, ...own } = error as Error & Record<string, unknown>;
  if (!own.status && !own.error && !(error instanceof SyntaxError)) return;
  const written = error.message;
  const { message, ...fields } = await run.clean({ ...own, message: written }, { keep: ["requestID"] });
  overwrite(own, fields);
  Object.assign(error, own);
  if (message !== written) {
    // The stack is read first, as an engine may build it from the message on first use.
    error.stack = error.stack?.replace(written, () => message);
    error.message = message;
  }
}
