import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder } from "../lib/workspace.mjs";
import { fill, type Name } from "./names.ts";

/** Texts by path. A scaffold is planned whole before any of it is written, so a refusal leaves nothing. */
export type Files = Record<string, string>;

export const readFiles = (folder: string): Files =>
  Object.fromEntries(filesUnder(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));

export const fillFiles = (files: Files, name: Name): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [fill(path, name), fill(text, name)]));

export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
