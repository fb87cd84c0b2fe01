import { execFileSync } from "node:child_process";
import { largeValueCases, type Measured } from "./large-values.ts";
import { duration, figure, table } from "./measure.ts";

type Row = Measured & { readonly value: string };

/** In a new process, so that its peak memory is that of this check. */
function measured(guard: string, value: string): Row {
  const program = `
    const { measureCheck } = await import(${JSON.stringify(new URL("large-values.ts", import.meta.url))});
    console.log(JSON.stringify(await measureCheck(...process.argv.slice(1))));`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", program, guard, value];
  return { value, ...JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) };
}

function worst(rows: readonly Row[], field: keyof Measured, show: (amount: number) => string): string {
  const row = rows.reduce((a, b) => (b[field] > a[field] ? b : a));
  return `${show(row[field])} (${row.value})`;
}

/** For each guard, the worst of the large values: the longest stall, the most memory and the longest check. */
export async function stalls(): Promise<string> {
  const milliseconds = (amount: number) => duration(amount * 1000);
  return table(
    ["Guard", "Longest stall", "Most memory", "Longest check"],
    largeValueCases().map(({ guard: { name }, checks }) => {
      const rows = Object.keys(checks).map((value) => measured(name, value));
      return [
        name,
        worst(rows, "stallMs", milliseconds),
        worst(rows, "peakBytes", (bytes) => `${figure(bytes / 1e6)} MB`),
        worst(rows, "totalMs", milliseconds),
      ];
    }),
  );
}
