import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { root } from "../lib/workspace.mjs";

/** A tracked file's text. Git may have given it Windows line ends. */
export const readText = (path: string): string =>
  readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");

/** A page, with each body between the lines `<!-- name -->` and `<!-- /name -->` of its name. */
export function withSections(page: string, bodies: Readonly<Record<string, string>>): string {
  let text = readText(page);
  for (const [name, body] of Object.entries(bodies)) {
    const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
    const [start, end] = [text.indexOf(open), text.indexOf(close)];
    if (start < 0 || end < start) throw new Refusal(`${page} needs the lines ${open} and ${close}.`);
    text = `${text.slice(0, start)}${open}\n\n${body}\n\n${text.slice(end)}`;
  }
  return text;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}
