import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, matchesAt, type Site, textAfter } from "../scan/detector.js";
import { isReference } from "../scan/labels.js";
import { continuesNumber, digitsOf, followsValue, goesOn, NUMBER, touchesWord } from "../scan/numbers.js";
import { passesLuhn } from "../scan/validators.js";

const TWELVE_DIGITS = /\d{4}(?:[ .-]{0,3}\d){8}/y;
/** Likeliest first, so that sixteen digits and a security code are not read as nineteen. */
const LAYOUTS = [
  /\d{12,19}/y,
  /62\d\d(?:[ -]\d{4}){3}[ -]\d{3}/y, // UnionPay does issue nineteen
  /\d{4}( {1,2}| - |[.-])\d{4}\1\d{4}\1\d{4}/y,
  /\d{4}[ .-]\d{6}[ .-]\d{4,5}/y,
  /\d{4}(?:[ -]\d{4}){3}[ -]\d{1,3}/y,
  /\d{4}(?:[ -]?\d{4}){2}[ -]?\d{1,7}/y,
  /\d{6} \d{13}|(?:\d{4}(?:[ -]\d{3}){3}|\d{4}[ -]\d{4}[ -]\d{4})(?![ -]\d{3})/y,
  /\d{4}(?:-?\d{4}){4}/y,
];

const ISSUERS = new RegExp(
  `^(?:${[
    "4(?:\\d{12}|\\d{15}|\\d{18})", // Visa
    "(?:5[0-8]|2[2-7])\\d{14}", // Mastercard, Maestro, Mir
    "(?:50(?:18|20|38)|5612|5893|6304|6390|6759|676[1-3])\\d{8,15}", // Maestro, at its other lengths
    "3[47]\\d{13}", // American Express
    "3(?:0[0-59]|[689]\\d)\\d{11}(?:\\d\\d)?", // Diners Club
    "35\\d{14}|(?:2131|1800)\\d{11}", // JCB
    "6\\d{15}|6(?:011|2\\d\\d|[457]\\d\\d)\\d{13,15}", // Discover, UnionPay, RuPay, Elo, Maestro
    "(?:8[12]\\d\\d|8600|9792|9860)\\d{12}", // RuPay, UzCard, Troy, Humo
  ].join("|")})$`,
);
// Four numbers from a longer row, or from a hex dump.
const IN_TABLE = /(?<=\b(?:[\da-f]{4} ){2})|(?<=\b[\da-f]{4} )(?:\d{4} ){4}[\da-f]{4}\b/iy;
const ONE_DIGIT_REPEATED = /^(\d)\1*$/;
const ZERO_FRACTION = /\.0(?![\w.])/y;
const NEGATIVE_OR_ID = /(?<=\S-|[\s=]-|(?:id|Id|ID|seed|hash|nonce)["' :=#]{1,4})/y;

const PAYMENT_CARD = `(?:credit|debit|payment|bank)_cards? (?:cc|card)_(?:number|num|no) ccn visa master_card amex
  american_express diners maestro union_pay jcb kreditkarte(?:nnummer)? kartennummer carte_(?:bancaire|de_cr[ée]dit)
  tarjeta_de_(?:cr[ée]dito|d[ée]bito) carta_di_credito cartão_de_crédito creditcardnummer 信用卡 银行卡 クレジットカード`;
const paymentCue = cue(PAYMENT_CARD);
const cardCue = cue(
  `${PAYMENT_CARD} cards? cc pan discover karte carte tarjeta carta cartão kaart(?:nummer)? kort(?:nummer)? карт[аыу] 卡号 カード 카드 کارت بطاقة`,
);
const otherCardCue = cue(
  `(?:gift|loyalty|library|member|membership|rewards?|sim|id|identity|access|insurance|transit|travel|key|sd|memory)_card`,
);
const payingCue = cue("pay(?:ments?|ing)? paid charged? billed debited purchases? refund(?:ed)?");
const AFTER_MEANS = /(?<=\b(?:using|with|via|to|from|on) )/y;
const DETAILS_AFTER = /^\W{1,3}(?:with |and )?(?:cv[vc]|exp(?:ir|\b))/i;
// A time in milliseconds or finer starts with 1, and passes the checksum one time in ten.
const TIMESTAMP = /^1[5-9](?:\d{11}|\d{14}|\d{17})$/;

function isCard(site: Site, value: string): boolean {
  const { text, at } = site;
  const digits = digitsOf(value);
  if (!passesLuhn(digits) || ONE_DIGIT_REPEATED.test(digits)) return false;
  const doubtful =
    touchesWord(site, at) ||
    (value === digits
      ? digits.length !== 16 &&
        digits.length !== 15 &&
        (matchesAt(NEGATIVE_OR_ID, text, at) || isReference(site, at))
      : matchesAt(IN_TABLE, text, at) && !followsValue(site, at));
  if (ISSUERS.test(digits) && !doubtful) return true;
  const cued = cardCue(site, at);
  return cued === "direct" ? !TIMESTAMP.test(value) : !!cued && /^[2-6]/.test(digits);
}

/** A mistyped number still gives nearly all of a card away. */
function isMistypedCard(site: Site, end: number): boolean {
  const { text, at } = site;
  const value = text.slice(at, end);
  const digits = digitsOf(value);
  if (!/^(?:\d{16}|[2-6]\d{12,19})$/.test(digits) || ONE_DIGIT_REPEATED.test(digits)) return false;
  if (otherCardCue(site, at)) return false;
  const named = paymentCue(site, at);
  if (named === "direct") return true;
  if (!/^(?:\d{16}|3\d{14})$/.test(digits) || TIMESTAMP.test(value)) return false;
  if (named || DETAILS_AFTER.test(textAfter(text, end))) return true;
  const cued = cardCue(site, at);
  if (cued === "direct") return true;
  return matchesAt(AFTER_MEANS, text, at) && !!(cued ?? payingCue(site, at));
}

/** pandas writes the whole numbers of a column as floats if one is missing. */
const isNamedFloat = (site: Site, end: number): boolean =>
  matchesAt(ZERO_FRACTION, site.text, end) && cardCue(site, site.at) === "direct";

export const creditCard: BuiltInDetector<"CREDIT_CARD"> = {
  type: "CREDIT_CARD",
  anchor: NUMBER,
  leastDigits: 12,
  read(site) {
    const { text, at } = site;
    if (!matchesAt(TWELVE_DIGITS, text, at) || continuesNumber(site, at) || text[at - 1] === "+")
      return undefined;
    const tried: number[] = [];
    for (const layout of LAYOUTS) {
      const end = endOf(layout, text, at);
      if (end === at || tried.includes(end) || (goesOn(site, end) && !isNamedFloat(site, end))) continue;
      if (isCard(site, text.slice(at, end))) return [at, end];
      tried.push(end);
    }
    const [end] = tried;
    return end && isMistypedCard(site, end) ? [at, end] : undefined;
  },
};
