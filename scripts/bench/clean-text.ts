import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";
import { createRunner, identifiers, pii, secrets } from "./built.ts";
import { figure, table } from "./measure.ts";

const LARGEST_FILE = 1_000_000;
// Their docs and source are full of real phone numbers, ids, names and addresses.
const NOT_CLEAN = /libphonenumber-js|stdnum|faker/;

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesUnder(path);
    return entry.isFile() ? [path] : [];
  });
}

function* textsOf(files: readonly string[]): Iterable<string> {
  for (const file of files) if (statSync(file).size <= LARGEST_FILE) yield readFileSync(file, "utf8");
}

async function findingsPer100KB(texts: Iterable<string>): Promise<string[]> {
  const guards = {
    pii: createRunner({ guards: [pii()] }),
    secrets: createRunner({ guards: [secrets()] }),
    fields: createRunner({ guards: [pii({ entities: [], fields: true })] }),
    ids: createRunner({ guards: [pii({ entities: [], detectors: [identifiers()] })] }),
  };
  const counts = { pii: 0, addresses: 0, secrets: 0, fields: 0, ids: 0 };
  let bytes = 0;
  for (const text of texts) {
    bytes += Buffer.byteLength(text);
    for (const name of ["pii", "secrets", "fields", "ids"] as const) {
      const [entry] = (await guards[name].checkOutput(text)).trace;
      if (entry?.action === "error") throw new Error(`${name} failed`, { cause: entry.error });
      for (const { type } of entry?.findings ?? [])
        counts[name === "pii" && type.endsWith("_ADDRESS") ? "addresses" : name]++;
    }
  }
  return [
    `${figure(bytes / 1e6)} MB`,
    ...Object.values(counts).map((count) => figure((count * 1e5) / bytes)),
  ];
}

/** Nobody has labelled these files, so every finding is counted, right or wrong. */
export async function cleanText(logs: string | undefined): Promise<string> {
  const installed = filesUnder(join(root, "node_modules", ".pnpm")).filter((path) => !NOT_CLEAN.test(path));
  const isChangelog = (path: string) => /(changelog|changes|history)[^/\\]*\.md$/i.test(path);
  const kinds: Record<string, Iterable<string>> = {
    "READMEs and docs": textsOf(installed.filter((path) => /\.mdx?$/.test(path) && !isChangelog(path))),
    Changelogs: textsOf(installed.filter(isChangelog)),
    Source: textsOf(installed.filter((path) => /\.(js|ts)$/.test(path))),
    "This repository's `git log --stat`": [
      execFileSync("git", ["log", "--stat"], { cwd: root, encoding: "utf8", maxBuffer: Infinity }),
    ],
    ...(logs && { "System logs": textsOf(filesUnder(logs).filter((path) => path.endsWith(".log"))) }),
  };
  const rows: string[][] = [];
  for (const [kind, texts] of Object.entries(kinds)) rows.push([kind, ...(await findingsPer100KB(texts))]);
  return table(
    [
      "Text",
      "Size",
      "Phones, cards, IBANs, SSNs and SINs",
      "E-mail and IP addresses",
      "Secrets",
      "`fields`",
      "`identifiers()`",
    ],
    rows,
  );
}
