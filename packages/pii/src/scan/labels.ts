import { matchesAt, type Site } from "./detector.js";

export const list = (words: string): string[] => words.trim().split(/\s+/);
const anyOf = (words: string): string => `(?:^|[^a-z])(?:${list(words).join("|")})`;

/** Words that name a number that is not personal data, even when it has the shape of some. */
const REFERENCES = `order invoice ticket tracking serial sku part model isbn issn doi ean gtin barcode version
  build reference ref voucher coupon batch lot po shipment parcel item product confirmation booking`;

/** Words that name some other number, which a cue further back then does not reach. */
const OTHER_NUMBERS = `${REFERENCES} id ids uid uuid pid acct routing transaction trace session job block hash seed
  nonce key token pin otp imei imsi iccid zip postal date timestamp ts created updated expires duration size
  bytes length count total amount balance price cost bill sum offset index range row rows lines port error status
  sales revenue population passport licence license phone tel fax card ssn sin iban ip`;

/** "Customer 123" is the customer's number, but "the phone of the customer is 123" is not. */
const OWNERS =
  "account policy case claim member customer employee patient user record request time random prime sequence";

const NUMBER_WORD = "[ _-]?(?:number|num|no\\.?|id|code)";
const REFERENCE = `${anyOf(REFERENCES)}(?:${NUMBER_WORD})?`;
const AFTER_REFERENCE = new RegExp(`(?<=${REFERENCE}(?: is)?["' :=#]{1,4})`, "iy");
const REFERENCE_KEY = new RegExp(`${REFERENCE}$`, "i");

/** Whether the value is labelled as an order number, a part number or the like. */
export const isReference = ({ text, key }: Site, start: number): boolean =>
  start === 0 ? !!key && REFERENCE_KEY.test(key) : matchesAt(AFTER_REFERENCE, text, start);

/** The last three words of a text, with camelCase parted, if only a label's punctuation follows them. */
const WORD = "(?:[A-Z]?[a-z]+|[A-Z]+)";
const LAST_WORDS = new RegExp(
  `(?<=(${WORD})?[ _-]?(${WORD})?(?:[ _-]|\\. )?(${WORD})(?:(?<=[Nn][Oo])\\.)?[*"' :=#>[-]{0,6})`,
  "y",
);
const VERBS = new Set(list("is was of"));
const NUMBER_WORDS = new Set(list("number num no id code"));
/** Each word, and the same joined to a word for "number", as in `orderid`. */
const joined = (words: string): string[] =>
  list(words).flatMap((word) => [...NUMBER_WORDS].map((end) => word + end));
const LABELS = new Set([...list(OTHER_NUMBERS), ...joined(`${OTHER_NUMBERS} ${OWNERS}`)]);
const OWNER_WORDS = new Set(list(OWNERS));

/** Whether some words end by naming a number of their own, such as an id or a size. */
export function endsInLabel(words: string): boolean {
  LAST_WORDS.lastIndex = words.length;
  const match = LAST_WORDS.exec(words);
  if (!match) return false;
  let last = match[3]?.toLowerCase() ?? "";
  let before = match[2];
  if (OWNER_WORDS.has(last)) return true;
  if (VERBS.has(last)) [last, before] = [before?.toLowerCase() ?? "", match[1]];
  if (LABELS.has(last)) return true;
  const owner = NUMBER_WORDS.has(last) && before?.toLowerCase();
  return !!owner && (LABELS.has(owner) || OWNER_WORDS.has(owner));
}
