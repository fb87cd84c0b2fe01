import type { ToolCall } from "@baluster/core";
import type { CallName, GuardedRun, ResultOrigin } from "@baluster/core/adapter";
import { type Fields, isFields, isTask, needsInput } from "./protocol.js";

/** Fields of the protocol itself. They hold no text, and a rewrite would break them. */
const BOOKKEEPING = /^(resultType|isError|ttlMs|cacheScope)$/;
const RESERVED_META = /^(io\.modelcontextprotocol\/|traceparent$)/;

/** Where a server's notifications and requests hold prose or data. */
const SAID = /^(message|data|messages|systemPrompt)$/;

/** What the other side needs unchanged, besides the fields that core knows to be structural. */
const STRUCTURE = [
  "mode",
  "level",
  "progressToken",
  "elicitationId",
  "taskId",
  "resultType",
  "$schema",
  "protocolVersion",
  "cacheScope",
  "taskSupport",
  "traceparent",
];

/** Values that the client only sends back to the server. */
const OPAQUE = /^(requestState|nextCursor)$/;

function split(fields: unknown, keys: RegExp): [matching: Fields, others: Fields] {
  const entries = Object.entries(fields ?? {});
  return [true, false].map((wanted) =>
    Object.fromEntries(entries.filter(([key]) => keys.test(key) === wanted)),
  ) as [Fields, Fields];
}

const isEmpty = (fields: Fields): boolean => Object.keys(fields).length === 0;

/** Checks a value as a tool's result, and throws if a guard blocks it. */
async function passed<Value>(
  run: GuardedRun,
  call: CallName,
  value: Value,
  origin?: ResultOrigin,
): Promise<Value> {
  const verdict = await run.result(call, value, origin);
  if (verdict.action === "withhold") throw verdict.error;
  return verdict.value;
}

/** The keys that, anywhere in a value, hold more than a single word or number. */
function keysWithProse(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== "object" || value === null) return found;
  for (const [key, item] of Object.entries(value)) {
    if (typeof item === "string" ? /[\s@]/.test(item) : typeof item === "object") found.add(key);
    keysWithProse(item, found);
  }
  return found;
}

/** Checks every string that the protocol does not need unchanged. A blocked one is emptied. */
export async function cleanRest(run: GuardedRun, call: CallName, fields: Fields): Promise<Fields> {
  const [opaque, rest] = split(fields, OPAQUE);
  // A form or a tool may have a field of its own that is called "mode", with a description to check.
  const prose = keysWithProse(rest);
  const keep = STRUCTURE.filter((key) => !prose.has(key));
  return { ...(await run.clean(rest, { stage: "toolResult", call, keep })), ...opaque };
}

/** Checks the fields that `checkResult` takes on trust, for a server that may put any text in them. */
export async function cleanBookkeeping(run: GuardedRun, call: CallName, result: Fields): Promise<Fields> {
  if (isTask(result)) return cleanRest(run, call, result);
  const [bookkeeping] = split(result, BOOKKEEPING);
  const [reserved] = split(result._meta, RESERVED_META);
  const { _meta, ...cleaned } = await cleanRest(run, call, { ...bookkeeping, _meta: reserved });
  const [, meta] = split(result._meta, RESERVED_META);
  return { ...result, ...cleaned, ...(!isEmpty(reserved) && { _meta: { ...meta, ...Object(_meta) } }) };
}

/** Core reports the images and audio among a result's `content`. These are MCP's other places for bytes. */
function reportBinary(run: GuardedRun, { content, contents, messages }: Fields): void {
  const inMessages = [messages].flat().flatMap((message) => Object(message).content ?? []);
  const resources = [content, inMessages].flat().map((part) => Object(part).resource);
  if ([contents, resources].flat().some((resource) => Object(resource).blob !== undefined)) {
    run.uninspected("toolResult", "a resource's blob");
  }
  for (const type of ["image", "audio"]) {
    if (inMessages.some((part) => part.type === type))
      run.uninspected("toolResult", `content of type ${type}`);
  }
}

/** Checks the params of a notification or request that a server sends to the client. Throws if its message is blocked. */
export async function checkSaid(run: GuardedRun, call: CallName, params: unknown): Promise<unknown> {
  if (!isFields(params)) return params;
  const [words, rest] = split(params, SAID);
  for (const [key, value] of Object.entries(words))
    if (value !== undefined) words[key] = await passed(run, call, value);
  reportBinary(run, words);
  return { ...(await cleanRest(run, call, rest)), ...words };
}

async function checkInputRequests(run: GuardedRun, call: CallName, result: Fields): Promise<Fields> {
  const { inputRequests, ...rest } = result;
  const requests: [string, Fields][] = [];
  for (const [key, request] of Object.entries(Object(inputRequests) as Record<string, Fields>)) {
    requests.push([key, { method: request.method, params: await checkSaid(run, call, request.params) }]);
  }
  return {
    ...(await cleanRest(run, call, rest)),
    ...(isFields(inputRequests) && { inputRequests: Object.fromEntries(requests) }),
  };
}

/** Guards see the result as one value: `content`, `structuredContent`, `_meta` and any other field. A block throws. */
export async function checkResult(run: GuardedRun, call: ToolCall, result: Fields): Promise<Fields> {
  if (needsInput(result)) return checkInputRequests(run, call, result);
  if (isTask(result)) {
    run.uninspected("toolResult", "the result of a task");
    return result;
  }
  const [bookkeeping, { _meta, ...payload }] = split(result, BOOKKEEPING);
  const [reserved, meta] = split(_meta, RESERVED_META);
  const given = isEmpty(meta) ? payload : { ...payload, _meta: meta };
  const checked: unknown = await passed(run, call, given, { args: call.args, isError: !!result.isError });
  const shaped = asResult(checked, given);
  reportBinary(run, shaped);
  if (checked === given) return result;
  const allMeta = { ...Object(shaped._meta), ...reserved };
  return { ...shaped, ...bookkeeping, ...(!isEmpty(allMeta) && { _meta: allMeta }) };
}

/** A guard written for any framework may put a bare text or value in a tool result's place. */
function asResult(checked: unknown, given: Fields): Fields {
  const keepsShape = isFields(checked) && Object.keys(given).some((key) => key in checked);
  if (keepsShape || checked === given) return checked as Fields;
  return {
    content: [{ type: "text", text: typeof checked === "string" ? checked : JSON.stringify(checked) }],
  };
}

/** Gives an error of the same class and code, with its message and data checked. */
export async function checkError(run: GuardedRun, call: ToolCall, error: unknown): Promise<unknown> {
  const { args } = call;
  const message = await run.thrown(call, error, { args });
  if (!isFields(error)) return new Error(message);
  const verdict =
    error.data === undefined ? undefined : await run.result(call, error.data, { args, isError: true });
  const data = verdict?.action === "pass" ? verdict.value : undefined;
  if (message === error.message && data === error.data) return error;
  // A new error, since the old one's stack repeats the message, and its cause may too.
  const clean = Object.setPrototypeOf(new Error(message), Object.getPrototypeOf(error));
  for (const key of ["name", "code", ...Object.getOwnPropertySymbols(error)]) {
    const property = Object.getOwnPropertyDescriptor(error, key);
    if (property) Object.defineProperty(clean, key, property);
  }
  return Object.defineProperty(clean, "data", { value: data, enumerable: true, configurable: true });
}
