import { type Form, LONGEST_VALUE, startsWord } from "../form.js";
import { VENDOR_KEYS } from "../vendors/index.js";
import { isWords } from "../words.js";

const KEYS = VENDOR_KEYS.map(({ type, pattern, rest = /[\w-]/ }) => ({
  type,
  start: new RegExp(`^(?:${pattern.source})`),
  rest: new RegExp(`${rest.source}{0,${LONGEST_VALUE}}`, "y"),
}));
const trigger = new RegExp(VENDOR_KEYS.map(({ pattern }) => pattern.source).join("|"));
const ANY_KEY = new RegExp(`^(?:${trigger.source})`);

/** The type of the key that a value starts with. */
export const vendorType = (value: string): string | undefined =>
  ANY_KEY.test(value) ? KEYS.find(({ start }) => start.test(value))?.type : undefined;

/** As in `ghp_xxxx…`, or a vendor's prefix before "your-token-here" or a name in code. */
const isSample = (key: string): boolean =>
  /x{8}|X{8}|[_-](?:your|YOUR)[_-]/.test(key) || (/[_-].*[_-].*[_-]/.test(key) && isWords(key));

export const vendorKey: Form = {
  trigger,
  find({ trigger: head, start, end, before, read }) {
    const key = startsWord(before) && !isSample(head) && KEYS.find(({ start }) => start.test(head));
    if (!key) return undefined;
    const rest = read(key.rest, end);
    let length = rest.length;
    while (rest[length - 1] === ".") length--;
    // A token has dots; without them this is other JSON in base64, unless it is too long to read twice.
    if (key.type === "JWT" && length < 256 && !(head + rest.slice(0, length)).includes(".")) return undefined;
    return { type: key.type, start, end: end + length };
  },
};
