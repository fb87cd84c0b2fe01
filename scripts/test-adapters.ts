// `pnpm test:adapters`: the adapters' tests on Node 22, with the versions of their frameworks in the lockfile.
import { adapterPackages, vitestOnNode22 } from "./lib/adapters.ts";
import { command } from "./lib/command.ts";
import { build } from "./lib/run.mjs";

await command(async () => {
  build();
  await vitestOnNode22(adapterPackages().map(({ folder }) => `packages/${folder}/`));
});
