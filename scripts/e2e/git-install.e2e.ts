import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { examplesOn } from "../lib/examples.ts";
import { exec } from "../lib/exec.ts";
import { importsOf } from "../lib/imports.mjs";
import { outsidePeers, packageNamed } from "../lib/packages.ts";
import { copyCheckout } from "../lib/scratch.ts";
import { entriesOf, filesUnder, type Package, SCOPE, workspacePackages } from "../lib/workspace.mjs";
import {
  CLIENTS,
  checkTypes,
  emptyFolder,
  FORMS,
  install,
  installedNames,
  loadBothWays,
  newProject,
  runExample,
} from "./consumer.ts";

const subpathsOf = (packages: Package[]) =>
  packages.flatMap(entriesOf).map(({ specifier }) => specifier.replace(SCOPE, "baluster/"));
const selfContained = workspacePackages().filter((found) => outsidePeers(found).length === 0);

let url: string;
beforeAll(async () => {
  const cwd = await copyCheckout(emptyFolder());
  url = `git+${pathToFileURL(cwd)}#${(await exec("git", ["rev-parse", "HEAD"], { cwd })).trim()}`;
});

describe.for(CLIENTS)("%s, from a git URL", (client) => {
  let cwd: string;
  beforeAll(async () => {
    cwd = newProject();
    if (client === "pnpm")
      writeFileSync(join(cwd, "pnpm-workspace.yaml"), `onlyBuiltDependencies:\n  - "baluster@${url}"\n`);
    await install(client, [url], cwd);
  });
  const baluster = (args: string[], input?: string) =>
    exec(join(cwd, "node_modules", ".bin", "baluster"), args, { cwd, input });

  test("needs no @baluster package, and brings no framework", async () => {
    const frameworks = workspacePackages()
      .flatMap(outsidePeers)
      .map(([name]) => name);
    const installed = await installedNames(client, cwd);
    expect(installed.filter((name) => name.startsWith(SCOPE) || frameworks.includes(name))).toEqual([]);

    const dist = join(cwd, "node_modules", "baluster", "dist");
    const imports = filesUnder(dist)
      .filter((file) => /\.[jt]s$/.test(file))
      .flatMap((file) => importsOf(readFileSync(join(dist, file), "utf8"), file));
    expect(imports.filter(({ specifier }) => specifier.startsWith(SCOPE))).toEqual([]);
  });

  test("gives subpaths, with their types", async () => {
    await loadBothWays(subpathsOf(selfContained), cwd);
    await checkTypes(subpathsOf(selfContained), cwd);
  });

  test.for(FORMS)("runs a guard from %s", async (form) => {
    const [example] = examplesOn("packages/pii/README.md");
    const code = example?.code.replaceAll(`"${SCOPE}`, '"baluster/') ?? "";
    expect(await runExample({ code }, form, cwd)).toEqual(example?.prints);
  });

  test("gives the command", async () => {
    expect(await baluster(["--version"])).toContain(packageNamed("cli").manifest.version);
    expect(await baluster(["check"], "Write to ada@example.com\n")).toBe("Write to [EMAIL_ADDRESS]\n");

    const config = `import { pii } from "baluster/pii";\nexport default { guards: [pii({ entities: ["IP_ADDRESS"] })] };`;
    writeFileSync(join(cwd, "policy.ts"), config);
    const guarded = await baluster(["check", "--config", "policy.ts"], "ada@example.com at 203.0.113.7\n");
    expect(guarded).toBe("ada@example.com at [IP_ADDRESS]\n");
  });

  test("gives the command a policy file, and its schema", async () => {
    writeFileSync(join(cwd, "policy.yaml"), "guards:\n  - { use: pii, entities: [IP_ADDRESS] }\n");
    const guarded = await baluster(["check", "--config", "policy.yaml"], "ada@example.com at 203.0.113.7\n");
    expect(guarded).toBe("ada@example.com at [IP_ADDRESS]\n");
    expect(await baluster(["schema"])).toContain('"toolConfirmation"');
  });

  test("gives the adapters, once their frameworks are installed", async () => {
    const frameworks = new Map(workspacePackages().flatMap(outsidePeers));
    await install(
      client,
      Array.from(frameworks, ([name, version]) => `${name}@${version}`),
      cwd,
    );
    await loadBothWays(subpathsOf(workspacePackages()), cwd);
  });
});
