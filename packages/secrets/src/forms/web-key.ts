// https://www.rfc-editor.org/rfc/rfc7518#section-6
import { type Form, LONGEST_VALUE, sampleOf } from "../form.js";
import { isStandIn } from "../stand-ins.js";
import { isName } from "../words.js";

const PRIME = /^[\w-]{80,}={0,2}$/;
/** Other data has these short names too, so each counts only at the lengths that keys have. */
const PRIVATE_FIELDS = new Map([
  ["d", /^(?:[\w-]{42,43}|[\w-]{64,})={0,2}$/],
  ["k", /^(?:[\w-]{22}|[\w-]{32}|[\w-]{43,})={0,2}$/],
  ...["p", "q", "dp", "dq", "qi"].map((name) => [name, PRIME] as const),
]);

const SIGN = /\\?["']?:\s{0,40}(?:\\?["'])?/y;
const BASE64URL = new RegExp(`[\\w-]{0,${LONGEST_VALUE}}={0,2}`, "y");

/** Whether a field is a private part of a JSON Web Key. */
export function isWebKeyPart(name: string, value: string): boolean {
  if (!PRIVATE_FIELDS.get(name)?.test(value)) return false;
  const sample = sampleOf(value);
  return /[a-z]/.test(sample) && /[A-Z]/.test(sample) && !isName(sample) && !isStandIn(sample);
}

/** The private fields of a JSON Web Key, in text. */
export const webKey: Form = {
  cues: [...PRIVATE_FIELDS.keys()].flatMap((name) =>
    [": ", ":\t", ":\n", ":\r", ':"', ":'", ":\\", '":', "':", '\\"', "\\'", "\\:"].map(
      (sign) => name + sign,
    ),
  ),
  trigger: /(?:d[pq]?|qi?|[pk])(?=\\?["']?:[\s\\"'])/,
  startsWord: true,
  find({ trigger, before, end, read }) {
    if (/[_.-]$/.test(before)) return undefined;
    const start = end + read(SIGN, end).length;
    const value = read(BASE64URL, start);
    return isWebKeyPart(trigger, value)
      ? { type: "PRIVATE_KEY", start, end: start + value.length }
      : undefined;
  },
};
