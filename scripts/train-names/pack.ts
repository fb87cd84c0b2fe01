import type { PackedTable } from "../../packages/pii-names/src/tagger/table.ts";
import type { Model } from "../../packages/pii-names/src/tagger/tagger.ts";

/** The reverse of the package's `unpack`. */
export function pack(rows: ReadonlyMap<number, readonly number[]>, width: number): PackedTable {
  const bytes: number[] = [];
  let last = 0;
  for (const [key, row] of [...rows].sort(([a], [b]) => a - b)) {
    let step = key - last;
    for (; step > 127; step >>>= 7) bytes.push((step & 127) | 128);
    bytes.push(step, ...row);
    last = key;
  }
  return { rows: rows.size, width, base64: Buffer.from(bytes).toString("base64") };
}

/** The source of the package's `weights.ts`. */
export const sourceOf = (model: Model): string =>
  [
    "// Written by `pnpm train:names`. Do not edit. The package's README credits the data.",
    'import type { Model } from "./tagger.js";',
    "",
    `export const MODEL: Model = ${JSON.stringify(model)};`,
    "",
  ].join("\n");
