import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";
import { createRunner, pii, secrets } from "./built.ts";
import { figure, table } from "./measure.ts";

const LARGEST_FILE = 1_000_000;

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesUnder(path);
    return entry.isFile() ? [path] : [];
  });
}

async function findingsPer100KB(files: readonly string[]): Promise<string[]> {
  const guards = { pii: createRunner({ guards: [pii()] }), secrets: createRunner({ guards: [secrets()] }) };
  const counts = { addresses: 0, pii: 0, secrets: 0 };
  let bytes = 0;
  for (const file of files.filter((path) => statSync(path).size <= LARGEST_FILE)) {
    const text = readFileSync(file, "utf8");
    bytes += Buffer.byteLength(text);
    for (const name of ["pii", "secrets"] as const) {
      const [entry] = (await guards[name].checkOutput(text)).trace;
      if (entry?.action === "error") throw new Error(`${name} failed on ${file}`, { cause: entry.error });
      for (const { type } of entry?.findings ?? []) counts[type.endsWith("_ADDRESS") ? "addresses" : name]++;
    }
  }
  return [
    `${figure(bytes / 1e6)} MB`,
    ...[counts.pii, counts.addresses, counts.secrets].map((count) => figure((count * 1e5) / bytes)),
  ];
}

/** Nobody has labelled these files, so every finding is counted, right or wrong. */
export async function cleanText(logs: string | undefined): Promise<string> {
  const installed = filesUnder(join(root, "node_modules", ".pnpm"));
  const isChangelog = (path: string) => /(changelog|changes|history)[^/\\]*\.md$/i.test(path);
  const kinds: Record<string, string[]> = {
    "READMEs and docs": installed.filter((path) => /\.mdx?$/.test(path) && !isChangelog(path)),
    Changelogs: installed.filter(isChangelog),
    Source: installed.filter((path) => /\.(js|ts)$/.test(path)),
    ...(logs && { "System logs": filesUnder(logs).filter((path) => path.endsWith(".log")) }),
  };
  const rows: string[][] = [];
  for (const [kind, files] of Object.entries(kinds)) rows.push([kind, ...(await findingsPer100KB(files))]);
  return table(
    ["Text", "Size", "Phones, cards, IBANs, SSNs and SINs", "E-mail and IP addresses", "Secrets"],
    rows,
  );
}
