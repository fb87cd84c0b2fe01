import { GuardrailError } from "../../contract/error.js";
import type { GuardedRun } from "../guarded-run.js";

/** Where the errors of providers and their parsers quote a response. */
const QUOTING = ["message", "responseBody", "data", "text", "value"];

/** Cleans an error and its causes in place, so that each keeps its class and is retried as before. */
export async function cleanFailure(run: GuardedRun, failure: unknown): Promise<void> {
  const seen = new Set<unknown>();
  for (let error = failure; error instanceof Error && !seen.has(error); error = error.cause) {
    if (GuardrailError.is(error) || run.context.signal?.aborted) return;
    seen.add(error);
    const { message, stack } = error;
    const written = Object.fromEntries(QUOTING.map((key) => [key, Reflect.get(error as Error, key)]));
    const clean = await run.clean(written);
    for (const key of QUOTING) if (clean[key] !== written[key]) Reflect.set(error, key, clean[key]);
    if (error.message !== message) error.stack = stack?.replace(message, () => `${clean.message}`);
  }
}
