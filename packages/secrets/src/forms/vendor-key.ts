import type { Form, TriggerMatch } from "../form.js";
import { VENDOR_KEYS } from "../vendors/index.js";
import { isRandom, isWords } from "../words.js";

const KEYS = VENDOR_KEYS.map(({ type, pattern, ambiguous, rest = /[\w-]/ }) => ({
  type,
  ambiguous,
  start: new RegExp(`^(?:${pattern.source})`),
  rest: new RegExp(`${rest.source}*`, "y"),
}));
const trigger = new RegExp(VENDOR_KEYS.map(({ pattern }) => pattern.source).join("|"));
const ANY_KEY = new RegExp(`^(?:${trigger.source})`);
const NAME = /[_-].*[_-].*[_-]|^[a-z]+[_-][a-z]*(?:[A-Z][a-z]{3,}){2,}(?:[A-Z][a-z]{0,2})?$/;

/** Enough of a key to tell whether it is random. */
const OPENING = /[\w.~+/=:!|%@-]{0,256}/y;
const FIRST_TOKEN = /^[\w.=|%-]{0,64}/;
/** What may join two parts of one token, also escaped for JSON or a URL, and the part after it. */
const NEXT_PART = /(?:[.+/~]|={1,2}|\\\/|%2[BFbf]|%3[Dd]){1,3}[\w-]{0,256}/y;
const REST_OF_PART = /[\w-]*/y;
const PADDING = /^(?:=|%3D){1,2}(?![\w=%])/i;
/** As in `cache-key-…`, or in the midst of base64 or an escape: some prefixes are also parts of longer words. */
const INSIDE_WORD = /\w[_.-]$|[A-Za-z\d]{16}\/$|\\$/;
const MOST_SHORT_PARTS = 3;

/** As in `ghp_xxxx…`, or a vendor's prefix before "your-token-here" or a name in code. */
const isSample = (key: string): boolean =>
  /x{8}|X{8}|[_-](?:your|YOUR)[_-]/.test(key) || (NAME.test(key) && isWords(key));

function rowOf(text: string): (typeof KEYS)[number] | undefined {
  const row = KEYS.find(({ start }) => start.test(text));
  return row?.ambiguous && !isRandom(FIRST_TOKEN.exec(text)?.[0] ?? "") ? undefined : row;
}

/** The type of the key that a value starts with. */
export const vendorType = (value: string): string | undefined =>
  ANY_KEY.test(value) ? rowOf(value.slice(0, 256))?.type : undefined;

/**
 * Where a token ends. Vendors change their formats, so a key takes in any random parts that are joined to it,
 * even by a character that its row does not list. A file's extension or the rest of a path stays.
 */
function tokenEnd({ read }: TriggerMatch, keyEnd: number): number {
  let end = keyEnd;
  for (let at = end, shortParts = 0; shortParts < MOST_SHORT_PARTS; ) {
    const part = read(NEXT_PART, at);
    if (at === end) end += PADDING.exec(part)?.[0].length ?? 0;
    if (!/[\w-]$/.test(part)) break;
    at += part.length;
    if (isRandom(part)) {
      at += read(REST_OF_PART, at).length;
      end = at;
      shortParts = 0;
    } else shortParts++;
  }
  return end;
}

/** A key that its shape alone gives away. */
export const vendorKey: Form = {
  cues: [],
  trigger,
  startsWord: true,
  find(match) {
    const { trigger: head, start, end, before, read } = match;
    const row = !isSample(head) && rowOf(read(OPENING, start));
    if (!row) return undefined;
    if ((row.ambiguous || /^(?:key|secret)/.test(head)) && INSIDE_WORD.test(before)) return undefined;
    const rest = read(row.rest, end);
    let length = rest.length;
    while (rest[length - 1] === ".") length--;
    // A token has dots. Without them this is other JSON in base64, unless it is too long to read twice.
    if (row.type === "JWT" && length < 256 && !(head + rest.slice(0, length)).includes(".")) return undefined;
    return { type: row.type, start, end: tokenEnd(match, end + length) };
  },
};
