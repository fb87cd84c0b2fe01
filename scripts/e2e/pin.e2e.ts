import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { examplesOn } from "../lib/examples.ts";
import { exec } from "../lib/exec.ts";
import { packageNamed } from "../lib/packages.ts";
import { filesUnder, jsonText, readJson, SCOPE, workspacePackages } from "../lib/workspace.mjs";
import { CLIENTS, install, newProject, runExample, runProgram, tarballOf, unpack } from "./consumer.ts";

const core = packageNamed("core");
const guards = workspacePackages().filter(({ manifest }) => manifest.baluster.kind === "guard");

/** Packs a simulated future core, with another version and a common option that no guard knows. */
async function futureCore(version: string): Promise<string> {
  const folder = await unpack(tarballOf(core));
  writeFileSync(
    join(folder, "package.json"),
    jsonText({ ...readJson(join(folder, "package.json")), version }),
  );
  for (const file of filesUnder(folder).map((path) => join(folder, path))) {
    if (file.endsWith(".js"))
      writeFileSync(file, readFileSync(file, "utf8").replace("COMMON = {", "$& addedLater: TEXT,"));
  }
  await exec("tar", ["-czf", "core.tgz", "package"], { cwd: dirname(folder) });
  return join(dirname(folder), "core.tgz");
}

let laterCore: string;
let twoCopies: string;
beforeAll(async () => {
  laterCore = await futureCore("1.99.0");
  twoCopies = newProject();
  await install("npm", [...[core, ...guards].map(tarballOf), `later-core@file:${laterCore}`], twoCopies);
});

const firstExamples = guards.map(({ folder }) =>
  examplesOn(`packages/${folder}/README.md`).find(({ imports }) =>
    imports.every((specifier) => specifier === `${SCOPE}core` || specifier === SCOPE + folder),
  ),
);

async function expectExamplesToRun(cwd: string, coreName: string): Promise<void> {
  for (const example of firstExamples) {
    const code = example?.code.replaceAll(`"${SCOPE}core"`, `"${coreName}"`) ?? "";
    expect(await runExample({ code }, "import", cwd), example?.place).toEqual(example?.prints);
  }
}

test.for(CLIENTS)("with %s, every guard runs on a later core, and takes its new option", async (client) => {
  const cwd = newProject();
  const strictPeers = client === "npm" ? "--strict-peer-deps" : "--strict-peer-dependencies";
  await install(client, [strictPeers, laterCore, ...guards.map(tarballOf)], cwd);
  await expectExamplesToRun(cwd, `${SCOPE}core`);
  const code = `import { pii } from "@baluster/pii";\nconsole.log(pii({ addedLater: "taken" }).addedLater);`;
  expect(await runProgram("option.mjs", code, cwd)).toEqual(["taken"]);
});

test("a core past the guard's range is refused at install", async () => {
  const specs = [await futureCore("99.0.0"), tarballOf(packageNamed("pii"))];
  await expect(install("npm", specs, newProject())).rejects.toThrow("ERESOLVE");
});

test("every guard runs in the runner of another copy of core", () =>
  expectExamplesToRun(twoCopies, "later-core"));

test("two copies of core share errors, streams and state", async () => {
  const code = `
    import * as earlier from "@baluster/core";
    import { pii } from "@baluster/pii";
    import { toolConfirmation } from "@baluster/tool-confirmation";
    import * as later from "later-core";

    const refuses = earlier.outputGuard(() => { throw new earlier.GuardrailError("on purpose"); });
    const error = await later.createRunner({ guards: [refuses] }).wrap(() => "reply")("hello").catch((error) => error);
    console.log(error instanceof earlier.GuardrailError, earlier.GuardrailError.is(error), error.code, error.reason);

    async function* chunks() { yield* ["Write to ada@ex", "ample.com today"]; }
    let text = "";
    for await (const piece of later.createRunner({ guards: [pii()] }).stream(chunks())) text += piece;
    console.log(text);

    const options = { guards: [toolConfirmation({ tools: ["refund"] })], store: earlier.memoryStore() };
    const [first, second] = [earlier.createRunner(options), later.createRunner(options)];
    const [call, context] = [{ id: "1", name: "refund", args: {} }, { userId: "ada", conversationId: "chat" }];
    const { request } = await first.checkToolCall(call, context);
    await second.approve(request.id, { by: "ada" }, context);
    console.log((await second.checkToolCall(call, context)).action, (await first.checkToolCall(call, context)).action);
  `;
  expect(await runProgram("together.mjs", code, twoCopies)).toEqual([
    "false true violation on purpose",
    "Write to [EMAIL_ADDRESS] today",
    "allow block",
  ]);
});

test.for([
  { contractVersion: 99, advice: "upgrade @baluster/core" },
  { contractVersion: 0, advice: "upgrade the guard" },
])(
  "a guard for contract version $contractVersion is refused: $advice",
  async ({ contractVersion, advice }) => {
    const code = `
    import { createRunner } from "@baluster/core";
    createRunner({ guards: [{ name: "foreign", contractVersion: ${contractVersion}, output() {} }] });`;
    await expect(runProgram("contract.mjs", code, twoCopies)).rejects.toThrow(
      new RegExp(`foreign .*${advice}`),
    );
  },
);
