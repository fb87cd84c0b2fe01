export type { AllowedCommand } from "./allowed-command.js";
export { type ShellCommandOptions, shellCommand } from "./shell-command.js";
