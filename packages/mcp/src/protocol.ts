// The parts of MCP that guards read. Stated here, so that one package serves both majors of the SDK.

export type Fields = Record<string, unknown>;

export const CALL_TOOL = "tools/call";

/** The requests whose results a host gives to its model. */
export const GUARDED_METHODS = [CALL_TOOL, "resources/read", "prompts/get"];

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const needsInput = ({ resultType }: Fields): boolean => resultType === "input_required";

export const errorResult = (text: string): Fields => ({ content: [{ type: "text", text }], isError: true });

/** The SDK makes a JSON-RPC error of any error's `code`, `message` and `data`. */
export const protocolError = (code: number, message: string, data?: object): Error =>
  Object.assign(new Error(message), { code, data });

export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
