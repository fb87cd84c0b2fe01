import type { ToolFlowOptions } from "../options.js";

/** The roles of a set of tools, to spread into the `tools` of `toolFlow`. */
export const __camel__Tools = (): ToolFlowOptions["tools"] => ({
  list_messages: { untrusted: true, trustFields: ["id"] },
  post_message: { effect: "send", destinations: ["channel"], content: ["text"] },
});
