import { GuardrailError } from "../contract/error.js";
import type { Result, TraceEntry } from "../contract/result.js";
import { isObject } from "../contract/values.js";
import type { OpenStream } from "../runner/open-stream.js";
import type { Run } from "../runner/run.js";
import type { AuditDetails } from "./event.js";

type Ending = Pick<AuditDetails, "action" | "code" | "guard" | "requestId">;

type Count = readonly [type: string, count: number];

function sumByType(counts: readonly Count[]): Record<string, number> | undefined {
  const sums = new Map<string, number>();
  for (const [type, count] of counts) sums.set(type, (sums.get(type) ?? 0) + count);
  return sums.size > 0 ? Object.fromEntries(sums) : undefined;
}

/** A trace entry may list only the first of very many findings. A text guard's `meta.counts` has them all. */
function countsOf({ findings = [], meta }: TraceEntry): Count[] {
  const totals = findings.length > 0 && isObject(meta?.counts) ? meta.counts : {};
  const isTally =
    findings.length > 0 &&
    findings.every(({ type }) => Object.hasOwn(totals, type)) &&
    Object.values(totals).every(Number.isInteger);
  return isTally ? (Object.entries(totals) as [string, number][]) : findings.map(({ type }) => [type, 1]);
}

const firstToRewrite = ({ trace }: Run): string | undefined =>
  trace.find(({ action, shadow }) => action === "transform" && !shadow)?.guard;

function auditVerdict(run: Run, ending: Ending): void {
  const acted = run.trace.filter(({ action }) => action !== "allow");
  const counts = run.trace.flatMap((entry) => (entry.shadow || entry.reveal ? [] : countsOf(entry)));
  run.audit({
    type: "verdict",
    ...ending,
    decisions:
      acted.length > 0 ? acted.map(({ guard, action, shadow }) => ({ guard, action, shadow })) : undefined,
    counts: sumByType(counts),
  });
}

function auditReveals(run: Run): void {
  for (const [{ name }, types] of run.revealed ?? []) {
    if (types.length > 0)
      run.audit({ type: "reveal", guard: name, counts: sumByType(types.map((type) => [type, 1])) });
  }
}

/** Sends the events that end a check: what it revealed, if the value was let through, and its verdict. */
export function auditResult<T>(run: Run, result: Result<T>): Result<T> {
  const { action } = result;
  if (action === "block") auditVerdict(run, { action, guard: result.guard, code: result.code });
  else if (action === "confirm")
    auditVerdict(run, { action, guard: result.guard, requestId: result.request.id });
  else {
    auditReveals(run);
    auditVerdict(run, { action, guard: firstToRewrite(run) });
  }
  return result;
}

function endingOfThrow(error: unknown): Ending {
  if (!GuardrailError.is(error)) return { action: "cancel" };
  return { action: "block", guard: error.guard, code: error.code === "violation" ? "violation" : "failure" };
}

/** The same for a stream, once, however it ends. Its reveals always count, as their text may be out already. */
export function auditedStream(run: Run, stream: OpenStream): OpenStream {
  let hasEnded = false;

  function end(ending: Ending): void {
    if (hasEnded) return;
    hasEnded = true;
    auditReveals(run);
    auditVerdict(run, ending);
  }

  async function watch(step: Promise<string>): Promise<string> {
    try {
      const text = await step;
      if (stream.done) {
        const guard = firstToRewrite(run);
        end({ action: guard ? "transform" : "allow", guard });
      }
      return text;
    } catch (error) {
      end(endingOfThrow(error));
      throw error;
    }
  }

  return {
    push: (chunk) => watch(stream.push(chunk)),
    end: () => watch(stream.end()),
    cancel() {
      stream.cancel();
      end({ action: "cancel" });
    },
    get done() {
      return stream.done;
    },
    trace: stream.trace,
  };
}
