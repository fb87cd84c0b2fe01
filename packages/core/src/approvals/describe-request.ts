import type { ConfirmationRequest } from "./request.js";

// What could move a cursor, break a line, turn text around or hide it.
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
const visible = (text: string) =>
  text.replace(UNPRINTABLE, (found) => found.split("").map(escapeUnit).join(""));

/**
 * A request as three lines of plain text, in which what the model wrote cannot pose as anything else.
 *
 * @example
 * ```ts
 * import { describeRequest, toolConfirmation } from "@baluster/tool-confirmation";
 *
 * const guard = toolConfirmation({ tools: ["refund"], ask: (request) => window.confirm(describeRequest(request)) });
 * ```
 */
export function describeRequest({ tool, args, reason }: ConfirmationRequest): string {
  return [`Tool: ${tool}`, `Arguments: ${JSON.stringify(args)}`, `Reason: ${reason}`].map(visible).join("\n");
}
