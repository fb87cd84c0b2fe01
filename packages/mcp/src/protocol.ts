// The parts of MCP that guards read. Stated here, so that one package serves both majors of the SDK.

import type { GuardrailError } from "@baluster/core";

export type Fields = Record<string, unknown>;

export const CALL_TOOL = "tools/call";

/** The requests whose results a host gives to its model. */
export const GUARDED_METHODS = [CALL_TOOL, "resources/read", "prompts/get"];

/** From this revision on there is no `initialize`: each request names its revision and the client's capabilities. */
export const STATELESS_REVISION = "2026-07-28";
export const PROTOCOL_VERSION = "io.modelcontextprotocol/protocolVersion";
export const CLIENT_CAPABILITIES = "io.modelcontextprotocol/clientCapabilities";

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const needsInput = ({ resultType }: Fields): boolean => resultType === "input_required";

/** The server has started a task, and the client will ask for its result later. */
export const isTask = ({ resultType, task, content }: Fields): boolean =>
  resultType === "task" || (isFields(task) && !content);

export const errorResult = (text: string): Fields => ({ content: [{ type: "text", text }], isError: true });

/** The SDK makes a JSON-RPC error of any error's `code`, `message` and `data`. */
export const protocolError = (code: number, message: string, data?: unknown): Error =>
  Object.assign(new Error(message), { code, data });

export const INVALID_REQUEST = -32600;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

/** The reason stays on the server, since a guard of the application's may quote revealed arguments in it. */
export const forClient = ({ name, code, stage, guard, userMessage }: GuardrailError): Error =>
  protocolError(INTERNAL_ERROR, `[baluster] ${userMessage}`, { name, code, stage, guard });
