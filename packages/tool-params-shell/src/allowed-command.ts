import { type Invocation, readLine, type Words } from "./read-line.js";

/** A pattern that each argument must match, or a synchronous test of them all. */
export type ArgumentsRule = RegExp | ((args: readonly string[]) => boolean);

/** The words that a command starts with, such as "git log". Any arguments may follow, unless `args` limits them. */
export type AllowedCommand =
  | string
  | {
      /** The words that the command starts with, such as "git log". */
      readonly command: string;
      /** A pattern that each further argument must match, or a test of them all. A here-document counts as a last argument. */
      readonly args: ArgumentsRule;
    };

export interface CommandMatcher {
  startsAlike(command: Invocation): boolean;
  acceptsArguments(command: Invocation): boolean;
}

function leadingWords(command: string): Words {
  const line = readLine(command);
  const [first, ...more] = "commands" in line ? line.commands : [];
  if (first && more.length + first.input.length === 0 && isFixed(first.words)) return first.words;
  throw new TypeError(
    `[baluster] shellCommand: option "commands": "${command}" is not one command in plain words, such as "git log"`,
  );
}

const isFixed = (words: Words): words is readonly string[] => !words.includes(undefined);

function accepts(rule: ArgumentsRule, args: Words): boolean {
  // A glob can turn into any argument, even a flag, if a file has that name.
  if (!isFixed(args)) return false;
  // Unlike `test`, `search` ignores `lastIndex`.
  return typeof rule === "function" ? rule(args) === true : args.every((arg) => arg.search(rule) >= 0);
}

export function commandMatcher(entry: AllowedCommand): CommandMatcher {
  const leading = leadingWords(typeof entry === "string" ? entry : entry.command);
  return {
    startsAlike: ({ words }) => leading.every((word, at) => words[at] === word),
    acceptsArguments: ({ words, input }) =>
      typeof entry === "string" || accepts(entry.args, [...words.slice(leading.length), ...input]),
  };
}
