import { type Form, LONGEST_VALUE } from "../form.js";
import { VENDOR_KEYS } from "../vendors/index.js";
import { isWords } from "../words.js";

const KEYS = VENDOR_KEYS.map(({ type, pattern, rest = /[\w-]/ }) => ({
  type,
  start: new RegExp(`^(?:${pattern.source})`),
  rest: new RegExp(`${rest.source}{0,${LONGEST_VALUE}}`, "y"),
}));
const trigger = new RegExp(VENDOR_KEYS.map(({ pattern }) => pattern.source).join("|"));
const ANY_KEY = new RegExp(`^(?:${trigger.source})`);
const NAME = /[_-].*[_-].*[_-]|^[a-z]+[_-][a-z]*(?:[A-Z][a-z]{3,}){2,}(?:[A-Z][a-z]{0,2})?$/;

/** The type of the key that a value starts with. */
export const vendorType = (value: string): string | undefined =>
  ANY_KEY.test(value) ? KEYS.find(({ start }) => start.test(value))?.type : undefined;

/** As in `ghp_xxxx…`, or a vendor's prefix before "your-token-here" or a name in code. */
const isSample = (key: string): boolean =>
  /x{8}|X{8}|[_-](?:your|YOUR)[_-]/.test(key) || (NAME.test(key) && isWords(key));

export const vendorKey: Form = {
  trigger,
  startsWord: true,
  find({ trigger: head, start, end, before, read }) {
    const key = !isSample(head) && KEYS.find(({ start }) => start.test(head));
    // As in `cache-key-…`: these prefixes are also the ends of names.
    if (!key || (/^(?:key|secret)/.test(head) && /[a-z][_-]$/.test(before))) return undefined;
    const rest = read(key.rest, end);
    let length = rest.length;
    while (rest[length - 1] === ".") length--;
    // A token has dots; without them this is other JSON in base64, unless it is too long to read twice.
    if (key.type === "JWT" && length < 256 && !(head + rest.slice(0, length)).includes(".")) return undefined;
    return { type: key.type, start, end: end + length };
  },
};
