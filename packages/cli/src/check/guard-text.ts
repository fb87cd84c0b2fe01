import { type Finding, GuardrailError, type Result, type Stage } from "@baluster/core";
import { freshContext, type Policy } from "../policy.js";
import { checkWhole, findingsIn } from "../whole.js";
import { sourceMapper } from "./positions.js";
import type { FileReport, FileVerdict } from "./reports.js";

export interface Job {
  readonly policy: Policy;
  readonly stage: Stage;
  readonly report: FileReport;
  readonly count: (findings: readonly Finding[]) => void;
}

/** The runner's default limit for a value in one piece. */
const LONGEST_JSON = 16 * 2 ** 20;

async function guardStream(pieces: AsyncIterable<string>, job: Job): Promise<FileVerdict> {
  const { policy, stage, report, count } = job;
  const toSource = sourceMapper();
  const stream = policy.runner.openStream(freshContext(), {
    stage: stage as Exclude<Stage, "toolCall">,
    onFindings(found) {
      count(found.findings);
      report.found?.(toSource(found).map((finding) => ({ ...finding, guard: found.guard })));
    },
  });
  try {
    for await (const piece of pieces) {
      report.read?.(piece);
      await report.released(await stream.push(piece));
      if (stream.done) break;
    }
    await report.released(await stream.end());
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    return { action: "block", guard: error.guard, reason: error.reason };
  } finally {
    stream.cancel();
  }
  const changed = stream.trace.some(({ action, shadow }) => action === "transform" && !shadow);
  return { action: changed ? "transform" : "allow" };
}

function verdictOf(result: Result<unknown>): FileVerdict {
  if (result.action === "block") return { action: "block", guard: result.guard, reason: result.reason };
  if (result.action === "confirm")
    return { action: "confirm", guard: result.guard, reason: result.request.reason };
  return { action: result.action };
}

async function guardJson(text: string, parsed: unknown, job: Job): Promise<FileVerdict> {
  const { policy, stage, report, count } = job;
  const isCall = stage === "toolCall";
  const result = await checkWhole(policy.runner, stage, isCall ? parsed : text);
  const traced = result.trace.flatMap(({ guard, findings = [] }) =>
    findings.map((finding) => ({ path: [], ...finding, guard })),
  );
  count(traced);
  report.read?.(text);
  report.found?.(isCall ? traced : await findingsIn(text, result, policy, stage));
  if ("value" in result) {
    const value = result.action === "allow" ? text : result.value;
    await report.released(typeof value === "string" ? value : `${JSON.stringify(value)}\n`);
  }
  return verdictOf(result);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Streams the text, unless it is a tool's call or result in JSON, which must stay JSON. */
export async function guardText(pieces: AsyncGenerator<string>, job: Job): Promise<FileVerdict> {
  if (job.stage === "input" || job.stage === "output") return guardStream(pieces, job);
  let head = "";
  let next = await pieces.next();
  for (; !next.done; next = await pieces.next()) {
    const mayBeJson = head !== "" || /^\s*([[{"]|$)/.test(next.value);
    head += next.value;
    if (!mayBeJson || head.length > LONGEST_JSON) break;
  }
  const parsed = next.done ? parseJson(head) : undefined;
  if (job.stage === "toolCall" && typeof Object(parsed).name !== "string") {
    throw new Error(
      'a tool call is JSON of up to 16 Mi characters, such as {"name":"refund","args":{"amount":5}}',
    );
  }
  if (parsed !== undefined) return guardJson(head, parsed, job);
  return guardStream(
    (async function* () {
      yield head;
      yield* pieces;
    })(),
    job,
  );
}
