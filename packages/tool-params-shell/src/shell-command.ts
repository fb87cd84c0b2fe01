import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";
import { type AllowedCommand, type ArgumentsRule, commandMatcher } from "./allowed-command.js";
import { readLine } from "./read-line.js";

/** The options of `shellCommand`. */
export interface ShellCommandOptions {
  /** The allowed commands. Every command in a line must fit one of them. */
  readonly commands: readonly AllowedCommand[];
}

const MAX_LENGTH = 16_384;

const args = z.custom<ArgumentsRule>((rule) => rule instanceof RegExp || typeof rule === "function");
const entry = z.union(
  [z.string(), z.strictObject({ command: z.string(), args })],
  "expected a command, or { command, args } with a RegExp or a function as args",
);
const options = z.strictObject({ commands: z.readonly(z.array(entry)) });

/**
 * A rule for `toolParams` that allows a line for bash or sh if it runs only listed commands. The line is parsed,
 * never run.
 *
 * @example
 * ```ts
 * import { toolParams } from "@baluster/tool-params";
 * import { readOnlyGitCommands, shellCommand } from "@baluster/tool-params-shell";
 *
 * const line = shellCommand({ commands: [...readOnlyGitCommands, "ls", { command: "wc", args: /^-l$/ }] });
 * toolParams({ tools: { run: { line } } });
 * ```
 */
export const shellCommand: RuleFactory<ShellCommandOptions> = /* @__PURE__ */ defineRule({
  name: "shellCommand",
  options,
  create({ commands }) {
    const matchers = commands.map(commandMatcher);

    return (value) => {
      if (typeof value !== "string") return "must be a shell command, as one string";
      if (value.length > MAX_LENGTH) return `is longer than the limit of ${MAX_LENGTH} characters`;
      const line = readLine(value);
      if ("problem" in line) return line.problem;
      for (const command of line.commands) {
        const fitting = matchers.filter((matcher) => matcher.startsAlike(command));
        if (fitting.length === 0) return "must run only commands that are on the list of allowed commands";
        if (!fitting.some((matcher) => matcher.acceptsArguments(command))) {
          return "must give each command only the arguments that are allowed for it";
        }
      }
      return undefined;
    };
  },
});
