export { createProxy } from "./create-proxy.js";
export type { McpProxy, ProxyOptions } from "./options.js";
