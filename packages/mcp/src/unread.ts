// Reports the text that passes unchecked because it is neither a tool's call nor its result.
import type { GuardedRun } from "@baluster/core/adapter";
import { type Fields, isFields } from "./protocol.js";

/** By a client's method, the requests whose results say what a server offers. */
export const LISTINGS = {
  listTools: "tools/list",
  listPrompts: "prompts/list",
  listResources: "resources/list",
  listResourceTemplates: "resources/templates/list",
  complete: "completion/complete",
};

export const isListing = (method: string): boolean => Object.values(LISTINGS).includes(method);

const PROTOCOL_KEY = /^(progressToken$|io\.modelcontextprotocol\/)/;

const keysOf = (value: unknown): string[] => (isFields(value) ? Object.keys(value) : []);

/** `notes` must be a run that only reports: no client can work without its listings. */
export function reportListing(notes: GuardedRun, method: string): void {
  if (isListing(method)) notes.uninspected("toolResult", `the result of ${method}`);
}

/** Reports the text in a client's request that is not a tool's arguments. */
export function reportSent(notes: GuardedRun, method: string, { uri, arguments: args, _meta }: Fields): void {
  const report = (what: string) => notes.uninspected("toolCall", what);
  if (method === "prompts/get" && keysOf(args).length > 0) report("a prompt's arguments");
  if (method === "resources/read" && `${uri}`.includes("?")) report("the query in a resource's URI");
  if (keysOf(_meta).some((key) => !PROTOCOL_KEY.test(key))) report("a request's _meta");
}
