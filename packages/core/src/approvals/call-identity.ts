import type { Context } from "../contract/context.js";
import type { ToolCall } from "../contract/values.js";
import { parseArguments } from "../helpers/tools.js";
import { fingerprint } from "../state/fingerprint.js";
import { type JsonToken, jsonTokens } from "../text/json-text.js";

// A float keeps 15 digits, unless the exponent is extreme.
const mayBeRounded = ({ kind, text }: JsonToken): boolean =>
  kind === "number" && (text.length > 15 || /e.?\d{3}/i.test(text)) && `${Number(text)}` !== text;

/** The arguments with each number that parsing would round as a string, if there is such a number. */
function unrounded(json: string): unknown {
  let [quoted, from] = ["", 0];
  for (const { start, end, text } of jsonTokens(json).filter(mayBeRounded)) {
    [quoted, from] = [`${quoted}${json.slice(from, start)}"${text}"`, end];
  }
  return from === 0 ? undefined : JSON.parse(quoted + json.slice(from));
}

/**
 * The forms that identify the arguments: parsed, and with exact numbers if those differ. A person is shown the last. Text that
 * is not one plain JSON object, as when it repeats a key, is taken as it is written.
 */
function readings(args: unknown): unknown[] {
  const parsed = parseArguments(args);
  const exact = parsed && typeof args === "string" ? unrounded(args) : undefined;
  return exact ? [parsed, exact] : [parsed ?? args];
}

/** Converts the values that JSON would drop, refuse or turn into null. */
function showable(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const unwritable = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return unwritable ? `${value}` : value;
}

export const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value, showable));

export const shownArguments = (args: unknown): unknown => readings(args).at(-1);

/** What an approval is bound to. It is part of stored keys, so changing it changes the format. */
export const callHash = (
  { id, name, args }: ToolCall,
  { userId, conversationId }: Context,
): Promise<string> => fingerprint([userId, conversationId, id, name, ...readings(args)]);
