import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder } from "../lib/workspace.mjs";
import { fill, type Name } from "./names.ts";

/** File contents by path. A scaffold is planned in full before anything is written, so an error leaves no files. */
export type Files = Record<string, string>;

/** Reads every file below a folder. */
export const readFiles = (folder: string): Files =>
  Object.fromEntries(filesUnder(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));

/** Fills in the name's placeholders, in paths and in contents. */
export const fillFiles = (files: Files, name: Name): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [fill(path, name), fill(text, name)]));

/** Writes files below a folder, and creates the folders that they need. */
export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
