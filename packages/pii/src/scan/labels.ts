import { matchesAt, type Site } from "./detector.js";

export const list = (words: string): string[] => words.trim().split(/\s+/);
const anyOf = (words: string): string => `(?:^|[^a-z])(?:${list(words).join("|")})`;

/** Words that name a number that is not personal data, even when it has the shape of some. */
const REFERENCES = `order invoice ticket tracking serial sku part model isbn issn doi ean gtin barcode version
  build reference ref voucher coupon batch lot po shipment parcel item product confirmation booking`;

/** Words that name some other number, which a cue further back then does not reach. */
const OTHER_NUMBERS = `${REFERENCES} ids? uid uuid pid acct routing transaction trace session job block hash seed
  nonce key token pin otp imei imsi iccid zip postal date timestamp ts created updated expires duration size
  bytes length count total amount balance price cost bill sum offset index range rows? lines port error status
  sales revenue population passport licen[cs]e phone tel fax card ssn sin iban ip`;

/** "Customer 123" is the customer's number, but "the phone of the customer is 123" is not. */
const OWNERS =
  "account policy case claim member customer employee patient user record request time random prime sequence";

const NUMBER = "[ _-]?(?:number|num|no\\.?|id|code)";
const REFERENCE = `${anyOf(REFERENCES)}(?:${NUMBER})?`;
const AFTER_REFERENCE = new RegExp(`(?<=${REFERENCE}(?: is)?["' :=#]{1,4})`, "iy");
const REFERENCE_KEY = new RegExp(`${REFERENCE}$`, "i");
const OTHER_LABEL = new RegExp(
  `(?<=(?:(?:${anyOf(OTHER_NUMBERS)}(?:${NUMBER})?|${anyOf(OWNERS)}${NUMBER})(?: (?:is|was|of))?|${anyOf(OWNERS)})[*"' :=#>[-]{0,6})`,
  "iy",
);

/** Whether the value is labelled as an order number, a part number or the like. */
export const isReference = ({ text, key }: Site, start: number): boolean =>
  start === 0 ? !!key && REFERENCE_KEY.test(key) : matchesAt(AFTER_REFERENCE, text, start);

/** Whether some words end by naming a number of their own, such as an id or a size. */
export function endsInLabel(words: string): boolean {
  const spaced = words.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return matchesAt(OTHER_LABEL, spaced, spaced.length);
}
