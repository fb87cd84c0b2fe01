export type { ToolBudgetOptions, ToolLimits } from "./options.js";
export { toolBudget } from "./tool-budget.js";
