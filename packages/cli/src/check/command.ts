import { statSync } from "node:fs";
import type { Finding, Stage } from "@baluster/core";
import { freshContext, type Policy } from "../policy.js";
import { BOM, nameOf, readText, STDIN } from "../source.js";
import { causeOf, EXIT } from "../status.js";
import { OutputError, progressMeter, say } from "../terminal.js";
import { type Format, formatOf } from "./formats.js";
import { guardText } from "./guard-text.js";
import { type FileReport, type FileVerdict, jsonReport, passed, textReport } from "./reports.js";

export interface CheckOptions {
  readonly policy: Policy;
  readonly stage: Stage;
  readonly json: boolean;
  readonly encoding: string | undefined;
  readonly format: Format | undefined;
}

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

/** Shows progress only if stderr is a terminal and stdout is not, so that it never mixes with the text. */
function progressOf(file: string): ((read: number) => void) | undefined {
  if (!process.stderr.isTTY || process.stdout.isTTY) return undefined;
  const show = progressMeter();
  return (read) => {
    const size = file === STDIN ? 0 : statSync(file, { throwIfNoEntry: false })?.size;
    show(`${nameOf(file)}: ${megabytes(read)}${size ? ` of ${megabytes(size)}` : ""} MB`);
  };
}

function summary({ action, guard, reason }: FileVerdict, counts: ReadonlyMap<string, number>): string {
  if (action === "error") return `${reason}`;
  if (action === "block") return `blocked by ${guard}: ${reason}`;
  if (action === "confirm") return `held for confirmation by ${guard}: ${reason}`;
  const found = Array.from(counts, ([type, count]) => `${count} ${type}`).join(", ");
  if (found) return `${action === "transform" ? "redacted" : "found"} ${found}`;
  return action === "transform" ? "changed" : "nothing found";
}

async function checkFile(file: string, report: FileReport, options: CheckOptions): Promise<number> {
  const { policy, stage, encoding, format = formatOf(file) } = options;
  const counts = new Map<string, number>();
  const count = (findings: readonly Finding[]) => {
    for (const { type } of findings) counts.set(type, (counts.get(type) ?? 0) + 1);
  };
  const notes = new Set<string>();
  const note = (text: string) => void notes.add(text);
  let mark = "";
  const onStart = (readAs: string, hasMark: boolean) => {
    if (readAs !== "utf-8") note(`read as ${readAs.toUpperCase()}; the output is UTF-8`);
    // The mark goes out again, so that a UTF-8 file with nothing to hide comes out byte for byte.
    else if (hasMark) mark = BOM;
  };
  const pieces = readText(file, { encoding, onStart, onBytes: progressOf(file) });
  const released = (text: string) => {
    const marked = mark + text;
    mark = "";
    return report.released(marked);
  };
  let verdict: FileVerdict;
  try {
    const job = { policy, stage, format, context: freshContext(), count, note };
    verdict = await guardText(pieces, { ...job, report: { ...report, released } });
  } catch (error) {
    if (error instanceof OutputError) throw error;
    verdict = { action: "error", reason: causeOf(error) };
  } finally {
    await pieces.return(undefined);
  }
  await report.end(verdict, counts);
  say(`${verdict.action === "error" ? "baluster: " : ""}${nameOf(file)}: ${summary(verdict, counts)}`);
  if (verdict.action !== "error") for (const text of notes) say(`${nameOf(file)}: note: ${text}`);
  if (passed(verdict)) return EXIT.passed;
  return verdict.action === "error" ? EXIT.misused : EXIT.refused;
}

/** Checks every file, and gives the highest of their exit codes. */
export async function check(files: readonly string[], options: CheckOptions): Promise<number> {
  const report = options.json ? jsonReport() : textReport();
  let status: number = EXIT.passed;
  try {
    for (const file of files) status = Math.max(status, await checkFile(file, report.file(file), options));
    await report.end();
    if (options.policy.caveat && status !== EXIT.misused) say(options.policy.caveat);
  } catch (error) {
    if (!(error instanceof OutputError && error.closed)) throw error;
  }
  return status;
}
