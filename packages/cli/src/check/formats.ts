import { extname } from "node:path";

const FORMATS = ["json", "jsonl", "csv", "tsv", "text"] as const;

export type Format = (typeof FORMATS)[number];

const BY_EXTENSION: Readonly<Record<string, Format>> = {
  ".json": "json",
  ".geojson": "json",
  ".har": "json",
  ".ipynb": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".csv": "csv",
  ".tsv": "tsv",
};

export function parseFormat(name: string | undefined): Format | undefined {
  const format = FORMATS.find((known) => known === name);
  if (name === undefined || format) return format;
  throw new Error(`--format must be one of ${FORMATS.join(", ")}, not "${name}"`);
}

export const formatOf = (file: string): Format | undefined => BY_EXTENSION[extname(file).toLowerCase()];
