// The contributions that packages offer in their own `template/` folders.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { type Package, readJson, workspacePackages } from "../lib/workspace.mjs";
import { type Files, fillFiles, readFiles } from "./files.ts";
import { declaredNames, fill, type Name, refuseClash } from "./names.ts";

/** A line that a template adds to an existing file. */
export interface Edit {
  readonly file: string;
  /** Text of the line to insert above. Without it, the line is appended. */
  readonly before?: string;
  readonly insert: string;
}

/** A package's `template/template.json`, and the package itself. */
export interface Template {
  readonly owner: Package;
  readonly kind: string;
  readonly description: string;
  readonly edits?: readonly Edit[];
}

/** The templates of all packages. */
export const packageTemplates = (): Template[] =>
  workspacePackages().flatMap((owner) => {
    const file = join(owner.directory, "template", "template.json");
    return existsSync(file) ? [{ ...readJson(file), owner }] : [];
  });

/** Inserts an edit's line into a file's text. */
export function applyEdit(text: string, { file, before, insert }: Edit): string {
  const lines = text.trimEnd().split(/\r?\n/);
  // Prefer a match of the whole line, because text such as `];` is also part of many other lines.
  const whole = lines.findIndex((line) => line.trim() === before?.trim());
  const at =
    before === undefined
      ? lines.length
      : whole >= 0
        ? whole
        : lines.findIndex((line) => line.includes(before));
  if (at < 0) throw new Refusal(`The template is out of date: ${file} has no line with "${before}".`);
  return `${lines.toSpliced(at, 0, insert).join("\n")}\n`;
}

/** The new and the edited files, relative to the template's package. */
export function planContribution({ owner, edits = [] }: Template, name: Name): Files {
  const sources = readFiles(join(owner.directory, "template", "src"));
  const files: Files = {};
  for (const [path, text] of Object.entries(fillFiles(sources, name))) {
    if (existsSync(join(owner.directory, "src", path))) {
      throw new Refusal(`The name "${name.kebab}" is taken: packages/${owner.folder}/src/${path} exists.`);
    }
    files[`src/${path}`] = text;
  }

  const inUse: string[] = [];
  for (const edit of edits) {
    const text = files[edit.file] ?? readFileSync(join(owner.directory, edit.file), "utf8");
    if (!files[edit.file]) inUse.push(...declaredNames(text));
    files[edit.file] = applyEdit(text, { ...edit, insert: fill(edit.insert, name) });
  }
  refuseClash(name, Object.values(sources).join("\n"), inUse);
  return files;
}
