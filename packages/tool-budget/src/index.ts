export type { ToolBudgetOptions, ToolLimits } from "./options.js";
export * from "./presets/outgoing-messages.js";
export { toolBudget } from "./tool-budget.js";
