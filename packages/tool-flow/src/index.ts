export type { ToolFlowOptions, ToolRole } from "./options.js";
export { toolFlow } from "./tool-flow.js";
