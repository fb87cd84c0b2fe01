// Turns what the probes did on one runtime into the table's column, and the faults that fail the check.
import { isDeepStrictEqual } from "node:util";
import type { Exception } from "./exceptions.ts";
import type { Probe } from "./probes.ts";
import type { Report } from "./project.ts";

/** One runtime's outcome: its faults, and each package's cell in the table. */
export interface Verdict {
  readonly faults: readonly string[];
  cell(folder: string): "yes" | "loads" | "in part" | "no";
}

function failureOf({ prints }: Probe, report: Report | undefined): string | undefined {
  if (!report || report.error) return report?.error ?? "gave no report";
  if (isDeepStrictEqual(report.prints, prints)) return undefined;
  return `printed ${JSON.stringify(report.prints)}, not ${JSON.stringify(prints)}`;
}

/** Compares one runtime's reports with the expected output. `exceptions` must be those for that runtime. */
export function judge(
  probes: readonly Probe[],
  reports: readonly Report[],
  exceptions: readonly Exception[],
): Verdict {
  const results = probes.map((probe, at) => {
    const failure = failureOf(probe, reports[at]);
    const excuses = exceptions.filter(({ usedBy }) => failure && probe.code.includes(usedBy));
    return { ...probe, failure, excuses };
  });
  const unexpected = results.filter(({ failure, excuses }) => failure && excuses.length === 0);
  const outdated = exceptions.filter((listed) => !results.some(({ excuses }) => excuses.includes(listed)));

  return {
    faults: [
      ...unexpected.map(({ place, failure }) => `${place}: ${failure}`),
      ...outdated.map(({ usedBy }) => `${usedBy} is listed as an exception, but nothing that uses it failed`),
    ],
    cell(folder) {
      const own = results.filter(({ covers }) => covers.includes(folder));
      const ran = own.some(({ failure, prints }) => !failure && prints.length > 0);
      // Do not count a failure that another package's exception explains.
      const failed = own.some(
        ({ failure, excuses }) =>
          failure && (excuses.length === 0 || excuses.some((excuse) => excuse.folder === folder)),
      );
      if (failed) return ran ? "in part" : "no";
      return ran ? "yes" : "loads";
    },
  };
}
