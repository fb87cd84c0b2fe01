// `pnpm test:lowest [folders]`: the adapter suite on the lowest versions that each adapter's peer ranges allow.
import { join } from "node:path";
import { adapterPackages, vitestOnNode22 } from "../lib/adapters.ts";
import { command, Refusal } from "../lib/command.ts";
import { copiesOnLowestPeers, INSTALLS } from "./install.ts";

await command(async () => {
  const named = process.argv.slice(2);
  const adapters = adapterPackages().filter(({ folder }) => named.length === 0 || named.includes(folder));
  const unknown = named.find((name) => !adapters.some(({ folder }) => folder === name));
  if (unknown) throw new Refusal(`There is no adapter in packages/${unknown}.`);
  const copies: string[] = [];
  for (const adapter of adapters) copies.push(...(await copiesOnLowestPeers(adapter)));
  if (copies.length === 0) return console.log("The workspace already tests the lowest versions.");
  await vitestOnNode22(["--root", INSTALLS, ...copies.map((copy) => join(copy, "src", "job.test.ts"))]);
});
