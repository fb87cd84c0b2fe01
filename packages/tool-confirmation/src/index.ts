export { type Prompt, promptChannel } from "./channels/prompt.js";
export { describeRequest } from "./describe-request.js";
export type { ToolSelector } from "./rules.js";
export { type Ask, type ToolConfirmationOptions, toolConfirmation } from "./tool-confirmation.js";
