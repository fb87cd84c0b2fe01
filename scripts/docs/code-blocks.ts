import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";

export interface CodeBlock {
  /** The page and line, as in `docs/streams.md:12`. */
  readonly place: string;
  readonly code: string;
  /** False for a block marked `no-run`, which needs a model, a server or a person. */
  readonly runs: boolean;
  /** What the block says that it prints, in comments that start with `// =>`. */
  readonly prints: readonly string[];
}

const NOT_PROSE = /^(node_modules|dist|templates?|\.(?!github$).*|CHANGELOG\.md)$/;

/** Every page of the manual, relative to the root. */
export function markdownPages(folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_PROSE.test(name))
    .flatMap((entry) => {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.isDirectory()) return markdownPages(path);
      return path.endsWith(".md") ? [path] : [];
    });
}

export const codeBlocks = (page: string): CodeBlock[] =>
  codeBlocksIn(page, readFileSync(join(root, page), "utf8"));

export function codeBlocksIn(page: string, markdown: string): CodeBlock[] {
  const fences = /^ *```(?:ts|js|typescript|javascript)\b(.*)\n([\s\S]*?)^ *```$/gm;
  return Array.from(markdown.matchAll(fences), ({ 1: marks = "", 2: code = "", index }) => ({
    place: `${page}:${markdown.slice(0, index).split("\n").length}`,
    code,
    runs: !marks.includes("no-run"),
    prints: Array.from(code.matchAll(/\/\/ => (.*)/g), ([, line = ""]) => line),
  }));
}
