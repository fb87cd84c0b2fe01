import type { Result } from "@baluster/core";
import { checks, guardsOf } from "../../guards.js";
import { policyOf } from "../../policy.js";
import { checkWhole, findingsIn } from "../../whole.js";
import { guardStream } from "../guard-stream.js";
import { type Job, verdictOf } from "../job.js";
import { leftOpen, resumed } from "../pieces.js";
import { type FileVerdict, passed } from "../reports.js";
import { documentBatches } from "./documents.js";
import { lineBatches } from "./lines.js";
import { type Batch, isJson, whole } from "./parts.js";
import { isTextGuard, readingJson } from "./reading-guards.js";

/** Small enough that a batch of dense records stays within the runner's limits on findings and memory. */
const DOCUMENT_BATCH = 2 ** 20;

/** Just under the runner's default limit for a value, which leaves room for a last piece. */
const LONGEST_BATCH = 15 * 2 ** 20;

/** For a policy that may need the file in one piece. */
const WHOLE_BATCH = 14 * 2 ** 20;

/** Checks JSON in batches, as text, so that its spacing and the spelling of its numbers stay. */
export async function guardJson(
  pieces: AsyncGenerator<string>,
  layout: "lines" | "documents",
  job: Job,
): Promise<FileVerdict> {
  const { stage, context, report, count, note } = job;
  const guards = guardsOf(job.policy);
  let batch: Batch;
  const policy = policyOf({
    ...job.policy.options,
    store: job.policy.runner.store,
    guards: guards.map((guard) => readingJson(guard, (text) => batch.split(text))),
  });
  // Any other guard, such as a judge or a limit on length, may need the file in one piece.
  const onlyText = guards.every((guard) => isTextGuard(guard) || !checks(guard, stage));
  const batches =
    layout === "lines"
      ? lineBatches(leftOpen(pieces), onlyText ? 0 : WHOLE_BATCH, LONGEST_BATCH, !!job.format)
      : documentBatches(leftOpen(pieces), onlyText ? DOCUMENT_BATCH : WHOLE_BATCH, LONGEST_BATCH);

  let verdict: FileVerdict = { action: "allow" };
  let offset = 0;
  let next = await batches.next();
  for (; !next.done; next = await batches.next()) {
    batch = next.value;
    const { text, split, separator = "" } = batch;
    const result: Result<unknown> = text.trim()
      ? await checkWhole(policy.runner, stage, text, context)
      : { action: "allow", value: text, trace: [] };
    for (const { findings = [] } of result.trace) count(findings);
    report.read?.(text + separator);
    report.found?.(
      (await findingsIn(text, result, policy, stage)).map((found) => ({
        ...found,
        start: found.start + offset,
        end: found.end + offset,
      })),
    );
    offset += text.length + separator.length;
    if (result.action !== "allow") verdict = verdictOf(result);
    if (!("value" in result)) return verdict;
    const guarded = result.value;
    if (typeof guarded !== "string") throw new Error("a guard turned the text into something else");
    const invalidParts = (json: string) => split(json).filter((part) => !isJson(whole(part))).length;
    if (!onlyText && guarded !== text && invalidParts(guarded) > invalidParts(text))
      note("a guard rewrote it into text that is not JSON");
    await report.released(guarded + separator);
  }
  if (next.value === undefined) return verdict;

  if (job.format || offset > 0) note(`${offset > 0 ? "the rest is " : ""}not JSON, and was checked as text`);
  const rest = await guardStream(resumed(next.value, pieces), job, offset);
  return passed(rest) && verdict.action === "transform" ? verdict : rest;
}
