import { createRequire } from "node:module";
import { check } from "./check/command.js";
import { parseFormat } from "./check/formats.js";
import { readThresholds } from "./eval/thresholds.js";
import { type Flags, parseCommand, parseFlags } from "./flags.js";
import { HELP } from "./help.js";
import { loadPolicy, parseStage } from "./policy.js";
import { parseEncoding, STDIN } from "./source.js";
import { causeOf, EXIT } from "./status.js";
import { OutputError, say, write } from "./terminal.js";

export interface Defaults {
  /** What `check` reads, in place of stdin, when no file is named. */
  readonly sample?: string;
}

const readingOf = ({ stage, json = false, encoding }: Flags) => ({
  stage: parseStage(stage),
  json,
  encoding: parseEncoding(encoding),
});

async function runCheck(files: string[], flags: Flags, { sample }: Defaults): Promise<number> {
  const options = { ...readingOf(flags), format: parseFormat(flags.format) };
  const policy = await loadPolicy(flags.config);
  policy.guardsFor(options.stage);
  if (files.length === 0 && sample) say("No file given, so here is a sample. Name a file, or - for stdin.");
  return check(files.length > 0 ? files : [sample ?? STDIN], { ...options, policy });
}

async function runEval(files: string[], flags: Flags): Promise<number> {
  const types = flags.types?.split(",").map((type) => type.trim());
  const options = { ...readingOf(flags), types, unmetThresholds: readThresholds(flags) };
  const policy = await loadPolicy(flags.config);
  const { evalFiles } = await import("./eval/command.js");
  return evalFiles(files.length > 0 ? files : [STDIN], { ...options, policy });
}

async function runMcp(server: string[], { config, audit, user, conversation }: Flags): Promise<number> {
  if (!server[0]) throw new Error("mcp needs a server to run: baluster mcp --config FILE -- COMMAND ARGS...");
  const { proxy } = await import("./mcp/command.js");
  return proxy(server, { config, audit, user, conversation });
}

async function run(args: string[], defaults: Defaults): Promise<number> {
  const { values: flags, positionals } = parseFlags(args);
  if (flags.help || flags.version) {
    await write(flags.help ? HELP : `${createRequire(import.meta.url)("../package.json").version}\n`);
    return EXIT.passed;
  }
  const [word, ...operands] = positionals;
  const command = parseCommand(word, flags);
  if (command === "check") return runCheck(operands, flags, defaults);
  if (command === "eval") return runEval(operands, flags);
  if (command === "mcp") return runMcp(operands, flags);
  if (operands.length > 0) throw new Error("schema takes no file: it writes to stdout");
  const { printSchema } = await import("./schema/command.js");
  return printSchema();
}

/** Runs the command, and gives its exit code. */
export async function main(args: string[], defaults: Defaults = {}): Promise<number> {
  // Without a listener these errors crash the process. `write` reports stdout's, and stderr's have nowhere to go.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  try {
    return await run(args, defaults);
  } catch (error) {
    if (error instanceof OutputError && error.closed) return EXIT.passed;
    say(`baluster: ${causeOf(error)}`);
    return EXIT.misused;
  }
}

/** Ends the process, which a config's open connection to a store or a model would keep alive. */
export async function exit(code: number): Promise<never> {
  await new Promise((flushed) => process.stderr.write("", flushed));
  process.exit(code);
}
