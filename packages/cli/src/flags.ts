import { parseArgs } from "node:util";
import { THRESHOLD_FLAGS } from "./eval/thresholds.js";

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  config: { type: "string" },
  stage: { type: "string" },
  json: { type: "boolean" },
  encoding: { type: "string" },
  format: { type: "string" },
  types: { type: "string" },
  "min-f1": { type: "string" },
  "min-precision": { type: "string" },
  "min-recall": { type: "string" },
  "max-false-alarms": { type: "string" },
  audit: { type: "string" },
  user: { type: "string" },
  conversation: { type: "string" },
} as const;

const FLAGS_BY_COMMAND = {
  check: ["config", "stage", "json", "encoding", "format"],
  eval: ["config", "stage", "json", "encoding", "types", ...THRESHOLD_FLAGS],
  mcp: ["config", "audit", "user", "conversation"],
  schema: [],
} satisfies Record<string, (keyof typeof OPTIONS)[]>;

type Command = keyof typeof FLAGS_BY_COMMAND;

const COMMANDS = Object.keys(FLAGS_BY_COMMAND) as Command[];

const isCommand = (word: string | undefined): word is Command => COMMANDS.includes(word as Command);

const takes = (command: Command, flag: string) => (FLAGS_BY_COMMAND[command] as string[]).includes(flag);

export const parseFlags = (args: string[]) => parseArgs({ args, options: OPTIONS, allowPositionals: true });

export type Flags = ReturnType<typeof parseFlags>["values"];

/** Throws unless the word names a command that takes all these flags. */
export function parseCommand(word: string | undefined, flags: Flags): Command {
  if (!isCommand(word)) {
    const problem = word === undefined ? "no command given" : `unknown command "${word}"`;
    throw new Error(`${problem}: try baluster check FILE, or --help`);
  }
  const stray = Object.keys(flags).find((flag) => !takes(word, flag));
  if (!stray) return word;
  const owners = new Intl.ListFormat("en-GB").format(COMMANDS.filter((other) => takes(other, stray)));
  throw new Error(`--${stray} is an option of ${owners}, not of ${word}`);
}
