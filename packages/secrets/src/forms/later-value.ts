import type { TriggerMatch } from "../form.js";
import { type AssignedValue, readValue } from "./assigned-value.js";

const MOST_FIELDS = 8;

/** What ends a name that is itself a field's value: a quote, a closing tag or the line. Or it opens a record. */
const END_OF_NAME = /(?:\\?["'](?:: ?\{?|>)?|<\/[\w-]{1,24}>|:)?,?\s{0,48}/y;
const BETWEEN_FIELDS = /(?:<\/[\w-]{1,24}>|>)?,?\s{0,48}/y;
const FIELD = /(?:<[\w-]{1,32}>|(?:\\?["'])?\w{1,32}(?:\\?["'])? {0,24}(?:=>|[:=])? {0,24})?/y;
const HAS_VALUE = /^<[\w-]+>$|[:=>] *$/;
const VALUE_FIELD = /^\W*(?:(?:param(?:eter)?|secret|env-entry)?[_-]?value|secret_?string)\W*$/i;
const NAME_FIELD = /^\W*(?:param(?:eter)?)?[_-]?(?:name|key)\W*$/i;
const QUOTE = /\\?["']/y;
const UNQUOTED = /(?:\[\]|\{\})?[^\n,<{}[\]]{0,200}/y;

/**
 * Reads on from a name to the `value` field of the same record, past other fields, as in
 * `"Name": "db/password", "Type": "SecureString", "Value": "…"`. The record may be JSON, YAML, XML or HCL.
 */
export function readLaterValue(match: TriggerMatch): { sign: string; value: AssignedValue } | undefined {
  const { read } = match;
  const ending = read(END_OF_NAME, match.end);
  if (!/^(?:\\?["'](?:: ?\{|[,>\s])|<\/|:?\r?\n)/.test(ending)) return undefined;
  for (let at = match.end + ending.length, count = 0; count < MOST_FIELDS; count++) {
    const field = read(FIELD, at);
    if (!HAS_VALUE.test(field) || NAME_FIELD.test(field)) return undefined;
    at += field.length;
    const isValue = VALUE_FIELD.test(field);
    const value = isValue || read(QUOTE, at) ? readValue(match, at) : undefined;
    if (isValue) return value && { sign: /[\s:=>]*$/.exec(field)?.[0] ?? "", value };
    at = value?.quoted
      ? value.start + value.text.length + value.after.length
      : at + read(UNQUOTED, at).length;
    at += read(BETWEEN_FIELDS, at).length;
  }
  return undefined;
}
