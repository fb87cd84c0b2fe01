// `pnpm lint:workflows`
import { command } from "./lib/command.ts";
import { runOrExit } from "./lib/run.mjs";
import { condaTool } from "./lib/tools.ts";

await command(async () => runOrExit(await condaTool("actionlint"), []));
