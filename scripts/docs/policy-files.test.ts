// Every policy file in the manual must load and fit `baluster schema`. One that follows a program in its section must
// give that program's verdicts.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { importCatalogue } from "../../packages/cli/src/config/installed.ts";
import { createRunner, type Runner, type RunnerOptions } from "../../packages/core/src/index.ts";
import { policySchema, readRunnerOptions } from "../../packages/policy/src/index.ts";
import { root } from "../lib/workspace.mjs";
import { markdownPages } from "./code-blocks.ts";

const require = createRequire(join(root, "packages", "policy", "package.json"));
const factories = { ...(await importCatalogue()).factories, myModel: () => "" };
const validate = new (require("ajv").Ajv)({ strictTypes: false }).compile(policySchema(factories));

const sections = markdownPages().flatMap((page) =>
  readFileSync(join(root, page), "utf8")
    .split(/^(?=##+ )/m)
    .map((text) => ({
      place: `${page}, ${text.split("\n", 1)[0]}`,
      files: Array.from(
        text.matchAll(/^```yaml\n((?:#.*\n)*guards:[\s\S]*?)^```$/gm),
        ([, file = ""]) => file,
      ),
      program: /^```ts\n([\s\S]*?)^```$/m.exec(text.split("```yaml", 1)[0] ?? "")?.[1],
    })),
);
const programs = sections.filter(({ program }) => program?.includes("createRunner("));

test.for(sections.filter(({ files }) => files.length > 0))(
  "$place loads, and fits the schema",
  ({ files }) => {
    for (const file of files) {
      createRunner(readRunnerOptions(file, factories));
      validate(require("yaml").parse(file));
      expect(validate.errors).toBeNull();
    }
  },
);

test("every recipe has a file form", () => {
  const recipes = programs.filter(({ place }) => place.startsWith("docs/recipes.md"));
  expect(recipes).not.toEqual([]);
  expect(recipes.filter(({ files }) => files.length === 0)).toEqual([]);
});

const TEXTS = [
  "I am Sarah Johnson, ada@example.com, born on 12 April 1988, of 12 Baker Street, London NW1 6XE.",
  "DB_PASSWORD=hunter2 is guaranteed\u{e0041}. ![](https://docs.example.com/a) ![](https://evil.example/b)",
  "word ".repeat(1700),
];
const ARGUMENTS = [
  ...[-1, 100, 101, 1000, 1001].map((amount) => ({ amount })),
  {
    url: "https://docs.example.com/",
    path: "a.txt",
    content: "a",
    sql: "select * from orders",
    line: "git status",
  },
  {
    url: "https://evil.example/",
    path: ".env",
    to: "eve@evil.example",
    sql: "select * from users",
    line: "ls",
  },
];

/** Checks more than the program does: some texts at each stage, and some calls of each tool that the file names. */
async function probe(runner: Runner, file: string): Promise<unknown[]> {
  const context = { userId: "prober", conversationId: "probes" };
  const guards: { tools?: object }[] = require("yaml").parse(file).guards;
  const tools = new Set(["unlisted", ...guards.flatMap((guard) => Object.keys(guard.tools ?? {}))]);
  const results: { action: string; value?: unknown; reason?: string }[] = [];
  for (const text of TEXTS) {
    results.push(await runner.checkInput(text, context), await runner.checkOutput(text, context));
    results.push(await runner.checkToolResult({ id: "r", name: "unlisted", result: text }, context));
  }
  for (const name of tools) {
    for (const [at, args] of ARGUMENTS.entries())
      results.push(await runner.checkToolCall({ id: `${name}-${at}`, name, args }, context));
  }
  return results.map(({ action, value, reason }) => ({ action, value, reason }));
}

// Under docs/, whose manifest lists everything that examples import.
mkdirSync(join(root, "docs", ".examples"), { recursive: true });
const folder = mkdtempSync(join(root, "docs", ".examples", "policy-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a program with `replacement` laid over its runner's options. */
async function outcomeOf(program: string, file: string, replacement: Partial<RunnerOptions>) {
  const runners: Runner[] = [];
  vi.stubGlobal(
    "makeRunner",
    (options: RunnerOptions) => runners[runners.push(createRunner({ ...options, ...replacement })) - 1],
  );
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    const module = join(folder, `${crypto.randomUUID()}.ts`);
    writeFileSync(module, program.replaceAll("createRunner(", "makeRunner("));
    await import(module);
    const printed = [...log.mock.calls];
    return { printed, probes: await Promise.all(runners.map((runner) => probe(runner, file))) };
  } finally {
    log.mockRestore();
    vi.unstubAllGlobals();
  }
}

test.for(programs.filter(({ files }) => files.length > 0))(
  "$place gives the same verdicts from its file",
  async ({ program = "", files: [file = ""] }) => {
    const fromCode = await outcomeOf(program, file, {});
    expect(fromCode.probes).not.toEqual([]);
    expect(await outcomeOf(program, file, readRunnerOptions(file, factories))).toEqual(fromCode);
  },
);
