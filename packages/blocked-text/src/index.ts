export { type BlockedTextOptions, blockedText } from "./blocked-text.js";
export * from "./lists/index.js";
export { type RequiredTextOptions, requiredText } from "./required-text.js";
