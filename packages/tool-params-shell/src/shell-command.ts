import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";
import { type AllowedCommand, type ArgumentsRule, commandMatcher } from "./allowed-command.js";
import { readLine } from "./read-line.js";

export interface ShellCommandOptions {
  /** Every command in a line must fit one of these. */
  readonly commands: readonly AllowedCommand[];
}

const MAX_LENGTH = 16_384;

const args = z.custom<ArgumentsRule>((rule) => rule instanceof RegExp || typeof rule === "function");
const entry = z.union(
  [z.string(), z.strictObject({ command: z.string(), args })],
  "expected a command, or { command, args } with a RegExp or a function as args",
);
const options = z.strictObject({ commands: z.readonly(z.array(entry)) });

/** A line for bash or sh that runs only listed commands. The line is parsed, never run. */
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
      for (const words of line.commands) {
        const fitting = matchers.filter((matcher) => matcher.startsAlike(words));
        if (fitting.length === 0) return "must run only commands that are on the list of allowed commands";
        if (!fitting.some((matcher) => matcher.acceptsArguments(words))) {
          return "must give each command only the arguments that are allowed for it";
        }
      }
      return undefined;
    };
  },
});
