import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { examplesOn } from "../lib/examples.ts";
import { exec } from "../lib/exec.ts";
import { packageOf } from "../lib/imports.mjs";
import { packagesNamed, withSiblingPeers } from "../lib/packages.ts";
import { entriesOf, type Package, SCOPE, workspacePackages } from "../lib/workspace.mjs";
import {
  CLIENTS,
  checkTypes,
  FORMS,
  install,
  installedNames,
  loadBothWays,
  newProject,
  runExample,
  tarballOf,
} from "./consumer.ts";

const namesOf = (packages: Package[]) => packages.map(({ manifest }) => manifest.name).sort();

describe.for(CLIENTS)("%s", (client) => {
  test.concurrent.for(workspacePackages())(
    "installs $folder with its peers alone, and runs it",
    async (found) => {
      const cwd = newProject();
      const wanted = withSiblingPeers([found], { optional: true });
      await install(client, wanted.map(tarballOf), cwd);

      const installed = await installedNames(client, cwd);
      expect(installed.filter((name) => name.startsWith(SCOPE))).toEqual(namesOf(wanted));
      const specifiers = entriesOf(found).map(({ specifier }) => specifier);
      await loadBothWays(specifiers, cwd);
      // Skip adapters: a framework's declarations need types that this bare project lacks.
      if (found.manifest.baluster.kind !== "adapter") await checkTypes(specifiers, cwd);

      const example = examplesOn(`packages/${found.folder}/README.md`).find(({ imports }) =>
        imports.every((specifier) => namesOf(wanted).includes(packageOf(specifier))),
      );
      if (found.manifest.baluster.kind === "guard")
        expect(example, "an example in the README that needs only core").toBeDefined();
      if (example)
        for (const form of FORMS) expect(await runExample(example, form, cwd)).toEqual(example.prints);
    },
  );

  test("gives the testkit's main entry and server with core alone", async () => {
    const cwd = newProject();
    const wanted = packagesNamed(["core", "testkit"]);
    await install(client, wanted.map(tarballOf), cwd);
    expect((await installedNames(client, cwd)).filter((name) => name.startsWith(SCOPE))).toEqual(
      namesOf(wanted),
    );
    await loadBothWays([`${SCOPE}testkit`, `${SCOPE}testkit/server`], cwd);
  });

  test("loads the command and the testkit without their optional peers", async () => {
    const cwd = newProject();
    await install(client, withSiblingPeers(packagesNamed(["cli", "testkit"])).map(tarballOf), cwd);
    await loadBothWays([`${SCOPE}testkit`], cwd);
    writeFileSync(join(cwd, "a.txt"), "I am Ada King, ada@example.com");
    const guarded = await exec(join(cwd, "node_modules", ".bin", "baluster"), ["check", "a.txt"], { cwd });
    expect(guarded).toBe("I am Ada King, [EMAIL_ADDRESS]");
  });

  test("installs core and pii as four packages", async () => {
    const cwd = newProject();
    await install(client, packagesNamed(["core", "pii"]).map(tarballOf), cwd);
    expect(await installedNames(client, cwd)).toHaveLength(4);
  });
});
