// Type-checks and runs the code blocks of every page, and type-checks those of doc comments.
// DOCS=packages/pii narrows it to some pages.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatWithOptions } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { root, sourceEntries } from "../lib/workspace.mjs";
import { codeBlocks, markdownPages } from "./code-blocks.ts";
import { commentExamples } from "./tsdoc.ts";

const blocks = [...markdownPages().flatMap(codeBlocks), ...commentExamples()].filter(({ place }) =>
  place.includes(process.env.DOCS ?? ""),
);

// Under docs/, whose manifest lists everything that examples import.
const parent = join(root, "docs", ".examples");
let folder: string;
const fileOf = ({ place }: { place: string }) =>
  join(folder, `${place.replace(/\W+/g, "-").replace(/^-/, "")}.ts`);

beforeAll(() => {
  mkdirSync(parent, { recursive: true });
  folder = mkdtempSync(join(parent, "run-"));
  for (const block of blocks) writeFileSync(fileOf(block), block.code);
  const paths = Object.fromEntries(sourceEntries().map(([name, file]) => [name, [file]]));
  const compilerOptions = { types: ["node"], noEmit: true, composite: false, rootDir: root, paths };
  const config = {
    extends: join(root, "tsconfig.base.json"),
    compilerOptions,
    include: ["*.ts"],
    exclude: [],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
});
afterAll(() => rmSync(folder, { recursive: true }));

test("every code block type-checks", () => {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" });
  expect(stdout).toBe("");
  expect(status).toBe(0);
});

test.for(blocks.filter(({ runs }) => runs))("$place runs, and prints what it says", async (block) => {
  const printed: string[] = [];
  const log = vi.spyOn(console, "log").mockImplementation((...values) => {
    printed.push(
      ...formatWithOptions({ breakLength: Infinity, compact: true, depth: null }, ...values).split("\n"),
    );
  });
  try {
    await import(fileOf(block));
  } finally {
    log.mockRestore();
  }
  expect(printed).toEqual(block.prints);
});
