// Follows the contribution guide in a scratch copy, for every template.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { exec, execPnpm } from "../lib/exec.ts";
import { packageNamed } from "../lib/packages.ts";
import { commitAll, copyCheckout } from "../lib/scratch.ts";
import { GUARD_KINDS } from "../new/guard.ts";
import { packageTemplates } from "../new/package-templates.ts";
import { emptyFolder, install, newProject, runProgram, tarballOf } from "./consumer.ts";

const guardKinds = Object.keys(GUARD_KINDS);
let cwd: string;
const pnpm = (...args: string[]) => execPnpm(args, { cwd });
const changes = () => exec("git", ["status", "--porcelain"], { cwd });

beforeAll(async () => {
  cwd = await copyCheckout(emptyFolder());
  await pnpm("install", "--frozen-lockfile", "--prefer-offline");
});

test.for(guardKinds)("scaffolds a %s guard", async (kind) => {
  await pnpm("new", "guard", `scratch-${kind}`, "--kind", kind);
  expect(readFileSync(join(cwd, "docs/catalogue.md"), "utf8")).toContain(`@baluster/scratch-${kind}`);
  expect(await changes()).toContain(`.changeset/add-scratch-${kind}.md`);
});

test.for([...packageTemplates().map(({ kind }) => kind), "scratch-text-preset"])(
  "scaffolds a %s",
  async (kind) => {
    await pnpm("new", kind, `trial-${kind}`);
    expect(await changes()).toContain(`.changeset/add-${kind}-trial-${kind}.md`);
  },
);

describe("all of that, untouched,", () => {
  test("builds, and leaves no generated file stale", () => pnpm("generate", "--check"));
  test("lints", () => pnpm("lint"));
  test("keeps within the size budgets", () => pnpm("size"));
  test("installs from the lockfile", () => pnpm("install", "--frozen-lockfile", "--prefer-offline"));
  test("has valid changesets", () => pnpm("changeset", "status"));
  test("passes its tests, and those of the packages that it joined", () => {
    const owners = packageTemplates().map(({ owner }) => `packages/${owner.folder}/`);
    return pnpm("test", "packages/scratch-", "scripts/workspace", ...owners);
  });
  test("has examples that run", () =>
    execPnpm(["test", "scripts/docs"], { cwd, env: { DOCS: "packages/scratch-" } }));
});

test.for([
  { args: ["guard", "pii"], says: "is taken" },
  { args: ["guard", "scratch-text"], says: "is taken" },
  { args: ["guard", "../outside"], says: "not a valid name" },
  { args: ["budget-preset", "trial-budget-preset"], says: "is taken" },
  { args: ["guard", "fine", "--standalone", "packages"], says: "not an empty folder" },
])("refuses $args, and writes nothing", async ({ args, says }) => {
  await commitAll(cwd);
  await expect(pnpm("new", ...args)).rejects.toThrow(says);
  expect(await changes()).toBe("");
});

test.for(guardKinds)("a standalone %s guard tests, packs and installs with npm alone", async (kind) => {
  const own = { cwd: emptyFolder() };
  await pnpm("new", "guard", "order-id", "--kind", kind, "--standalone", own.cwd);
  await install("npm", [], own.cwd);
  await exec("npm", ["test"], own);
  await exec("npm", ["pack"], own);

  const user = newProject();
  await install(
    "npm",
    [tarballOf(packageNamed("core")), join(own.cwd, "baluster-guard-order-id-0.1.0.tgz")],
    user,
  );
  const code = `
    import { createRunner } from "@baluster/core";
    import { orderId } from "baluster-guard-order-id";
    const runner = createRunner({ guards: [orderId()] });
    const results = [await runner.checkInput("hello"), await runner.checkToolCall({ id: "1", name: "any", args: {} })];
    console.log(results.flatMap(({ trace }) => trace.map(({ guard }) => guard)).join());`;
  expect(await runProgram("use.mjs", code, user)).toEqual(["orderId"]);
});

test("a required option that a guard's own template lacks fails the guard's tests", async () => {
  const edit = (file: string, from: string, to: string) => {
    const path = join(cwd, "packages", "scratch-tool", "src", file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  edit("scratch-tool.ts", "z.strictObject({", "z.strictObject({ team: z.string(),");
  edit("scratch-tool.test.ts", "scratchTool()", 'scratchTool({ team: "a" })');
  await expect(pnpm("test", "packages/scratch-tool")).rejects.toThrow(
    /FAIL.*template\.test\.ts[\s\S]*"team"/,
  );
});

test("a changed type, description or size then fails the checks", async () => {
  const edit = (file: string, from: string | RegExp, to: string) => {
    const path = join(cwd, "packages", "scratch-plain", file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  edit("src/scratch-plain.ts", "readonly maxLines?: number", "readonly maxLines?: 10 | 20");
  edit("src/scratch-plain.ts", /z\.int\(\).*/, "z.literal([10, 20])) }),");
  edit("package.json", "Blocks a message", "Stops a message");
  await expect(pnpm("generate", "--check", "scratch-plain")).rejects.toThrow(
    /catalogue\.md is stale[\s\S]*snapshots\/scratch-plain\.txt is stale/,
  );

  appendFileSync(join(cwd, "packages/scratch-plain/src/index.ts"), 'export * as everything from "zod";\n');
  await expect(pnpm("size", "scratch-plain")).rejects.toThrow("over its budget");
});
