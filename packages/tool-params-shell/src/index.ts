export type { AllowedCommand } from "./allowed-command.js";
export { readOnlyGitCommands } from "./lists/read-only-git.js";
export { type ShellCommandOptions, shellCommand } from "./shell-command.js";
