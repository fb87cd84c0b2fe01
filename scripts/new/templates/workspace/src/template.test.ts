// Runs the tests of `template/` against today's guard, so that a change which breaks the template shows here.
import { cpSync, readdirSync, rmSync } from "node:fs";

const inPackage = (path: string) => new URL(`../${path}`, import.meta.url);
const trial = inPackage(".cache/template-trial/");

// The template imports the guard from where its files will land, so it is laid over a copy of the source.
rmSync(trial, { recursive: true, force: true });
for (const folder of ["src", "template/src"]) cpSync(inPackage(folder), trial, { recursive: true });

for (const file of readdirSync(inPackage("template/src"), { recursive: true, encoding: "utf8" })) {
  if (file.endsWith(".test.ts")) await import(new URL(file, trial).href);
}
