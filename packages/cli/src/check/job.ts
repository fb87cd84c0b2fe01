import type { Context, Finding, Result, Stage } from "@baluster/core";
import type { Policy } from "../policy.js";
import type { Format } from "./formats.js";
import type { FileReport, FileVerdict } from "./reports.js";

/** The check of one file. */
export interface Job {
  readonly policy: Policy;
  readonly stage: Stage;
  /** As the user or the file's extension gives it. */
  readonly format: Format | undefined;
  readonly context: Context;
  readonly report: FileReport;
  readonly count: (findings: readonly Finding[]) => void;
  /** Adds a line to the file's summary. */
  readonly note: (text: string) => void;
}

export function verdictOf(result: Result<unknown>): FileVerdict {
  if (result.action === "block") return { action: "block", guard: result.guard, reason: result.reason };
  if (result.action === "confirm")
    return { action: "confirm", guard: result.guard, reason: result.request.reason };
  return { action: result.action };
}
