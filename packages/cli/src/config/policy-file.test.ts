import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { bundleCommand, IMPORTS, useCommand } from "../testing/command.js";

const { baluster, save, folder } = useCommand();
const input = "ada@example.com at 8.8.8.8";
const YAML = "guards:\n  - use: pii\n    entities: [IP_ADDRESS]\n";
const guarded = { status: 0, stdout: "ada@example.com at [IP_ADDRESS]" };

test.for<[string, string | Uint8Array]>([
  ["baluster.config.yaml", YAML],
  ["baluster.config.yml", Buffer.from(`\ufeff${YAML.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["baluster.config.json", '{"guards":[{"use":"pii","entities":["IP_ADDRESS"]}]}'],
])("%s is found", ([name, content]) => {
  save(name, content);
  expect(baluster(["check"], { input })).toMatchObject(guarded);
});

test("a module comes first, and two policy files are ambiguous", () => {
  save("baluster.config.yaml", "broken");
  save("baluster.config.json", "broken");
  expect(baluster(["check"], { input }).stderr).toContain(
    "found baluster.config.yaml and baluster.config.json",
  );
  save("baluster.config.mjs", `${IMPORTS} export default pii({ entities: ["IP_ADDRESS"] });`);
  expect(baluster(["check"], { input })).toMatchObject(guarded);
});

test("the file's limits apply", () => {
  save("p.YAML", "guards: [{ use: requiredText, terms: [ada] }]\nlimits: { maxCharacters: 5 }");
  const run = baluster(["check", "--config", "p.YAML", "--stage", "output"], { input });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("limits.maxCharacters") });
});

test("a mistake has its place once, and may be a name from a package that was not loaded", () => {
  save("p.yaml", "guards:\n  - use: lenghtLimit");
  const stderr =
    'baluster: p.yaml:2:10: "lenghtLimit" is not among the names that this policy may use. Did you mean "lengthLimit"?\n';
  expect(baluster(["check", "--config", "p.yaml"], { input })).toEqual({ status: 2, stdout: "", stderr });
});

test("a package is taken from the current project, or else named with how to install it", async () => {
  const bin = join(folder, "elsewhere", "dist", "bin.mjs");
  await bundleCommand(bin, ["@baluster/links", "@baluster/invisible-text", "@baluster/pii-names"]);
  const project = join(folder, "project");
  // The package manager that runs the tests lists the workspace's packages in NODE_PATH.
  const env = { ...process.env, NODE_PATH: "" };
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [bin, ...args], { cwd: project, input, env, encoding: "utf8" });
  const links = join(project, "node_modules", "@baluster", "links");
  mkdirSync(links, { recursive: true });
  writeFileSync(join(links, "package.json"), '{"exports":"./index.mjs"}');
  writeFileSync(
    join(links, "index.mjs"),
    `${IMPORTS} export const links = () => pii({ entities: ["IP_ADDRESS"] });`,
  );
  save("project/baluster.config.yaml", "- use: links");
  expect(run("check")).toMatchObject(guarded);

  rmSync(links, { recursive: true });
  save("project/baluster.config.yaml", "- use: links\n- use: invisibleText");
  expect(run("check").stderr).toBe(
    'baluster: baluster.config.yaml:1:8: "links" needs @baluster/links, which is not installed: ' +
      "run npm install @baluster/invisible-text @baluster/links\n",
  );
  expect(run("schema")).toMatchObject({ status: 0, stderr: expect.stringContaining("@baluster/links") });
});

test("baluster schema prints a schema that checks policies, and describes every factory's options", () => {
  const { status, stdout, stderr } = baluster(["schema"]);
  expect([status, stderr]).toEqual([0, ""]);
  const schema = JSON.parse(stdout);
  const validate = new Ajv({ strictTypes: false }).compile(schema);
  expect(["hosts", "host"].map((key) => validate({ guards: [{ use: "links", [key]: [] }] }))).toEqual([
    true,
    false,
  ]);

  const factories = Object.entries<any>(schema.definitions).filter(([name]) => /^use-\w+$/.test(name));
  const options = factories.flatMap(([name, { properties }]) =>
    Object.entries<any>(properties).map(([option, { description }]) => ({
      option: `${name}.${option}`,
      description,
    })),
  );
  expect(options.map(({ option }) => option)).toContain("use-pathWithin.roots");
  expect(options.filter(({ description }) => !description)).toEqual([]);
});
