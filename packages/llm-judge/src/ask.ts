import type { JudgeModel, Verdict } from "./model.js";
import { readVerdict, verdictSchema } from "./verdict.js";

/**
 * Asks about every prompt at once. The first violation decides, even if another call has failed or hangs.
 * Reporting that failure instead would let the text through under `failOpen`.
 */
export async function ask(
  model: JudgeModel,
  system: string,
  prompts: readonly string[],
  outer: AbortSignal | undefined,
): Promise<Verdict> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const abort = () => controller.abort(outer?.reason);
  outer?.addEventListener("abort", abort);
  const calls = prompts.map(async (prompt) =>
    readVerdict(await model({ system, prompt, schema: verdictSchema(), signal })),
  );
  try {
    return await new Promise<Verdict>((resolve, reject) => {
      const watched = calls.map(async (call) => {
        const verdict = await call;
        if (!verdict.violation) return;
        resolve(verdict);
        if (calls.length > 1) controller.abort();
      });
      Promise.allSettled(watched)
        .then(() => Promise.all(calls))
        .then((verdicts) => {
          const reasons = verdicts.map(({ reason }) => reason).filter(Boolean);
          resolve({ violation: false, reason: reasons.join("\n") });
        }, reject);
    });
  } finally {
    outer?.removeEventListener("abort", abort);
  }
}
