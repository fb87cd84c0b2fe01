export { describeRequest } from "@baluster/core/toolkit";
export { type Prompt, promptChannel } from "./channels/prompt.js";
export type { ArgumentTest, Condition } from "./conditions.js";
export type { ToolSelector } from "./rules.js";
export { type Ask, type ToolConfirmationOptions, toolConfirmation } from "./tool-confirmation.js";
