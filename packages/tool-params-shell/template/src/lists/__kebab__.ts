import type { AllowedCommand } from "../allowed-command.js";

/** Counts the lines, words or bytes of any file. Put your own program in its place. */
export const __camel__Commands: readonly AllowedCommand[] = [{ command: "wc", args: /^(-[clw]+|[^-].*)$/ }];
