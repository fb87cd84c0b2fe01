// `npm run tarballs -- FOLDER [PACKAGE ...]`: builds and packs the named packages and their peers, or all of them.
import { parseArgs } from "node:util";
import { command, Refusal, userPath } from "./lib/command.ts";
import { packagesNamed, withSiblingPeers } from "./lib/packages.ts";
import { build } from "./lib/run.mjs";
import { pack } from "./lib/tarballs.ts";

await command(async () => {
  const [destination, ...names] = parseArgs({ allowPositionals: true }).positionals;
  if (!destination) throw new Refusal("Usage: npm run tarballs -- FOLDER [PACKAGE ...]");
  const packages = withSiblingPeers(packagesNamed(names));
  build(packages.map(({ folder }) => folder));
  console.log((await pack(packages, userPath(destination))).join("\n"));
});
