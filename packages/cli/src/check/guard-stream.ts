import { GuardrailError, type Stage } from "@baluster/core";
import type { ColumnKeeper } from "./csv/column-keeper.js";
import type { Job } from "./job.js";
import { sourceMapper } from "./positions.js";
import type { FileVerdict } from "./reports.js";

/** Checks text as it comes. `offset` is where it starts in its file. */
export async function guardStream(
  pieces: AsyncIterable<string>,
  { policy, stage, context, report, count }: Job,
  offset = 0,
  columns?: ColumnKeeper,
): Promise<FileVerdict> {
  const toSource = sourceMapper(offset);
  const stream = policy.runner.openStream(context, {
    stage: stage as Exclude<Stage, "toolCall">,
    onFindings(found) {
      count(found.findings);
      if (!report.found && !columns) return;
      const inSource = toSource(found);
      report.found?.(inSource.map((finding) => ({ ...finding, guard: found.guard })));
      columns?.replaced(found, inSource);
    },
  });
  const release = (text: string, isLast: boolean) => report.released(columns?.release(text, isLast) ?? text);
  try {
    for await (const piece of pieces) {
      report.read?.(piece);
      columns?.read(piece);
      await release(await stream.push(piece), false);
      if (stream.done) break;
    }
    await release(await stream.end(), true);
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    return { action: "block", guard: error.guard, reason: error.reason };
  } finally {
    stream.cancel();
  }
  const changed = stream.trace.some(({ action, shadow }) => action === "transform" && !shadow);
  return { action: changed ? "transform" : "allow" };
}
