// What follows a street: its unit, town, region, postcode and country.
import { wordOf } from "../model.js";
import type { Line } from "../tagger/line.js";
import { Form } from "../tagger/spelling.js";
import { REACH, type Word } from "../tagger/word.js";
import { CLEAR_POSTCODE, POSTCODE, UNIT } from "./patterns.js";

const SEPARATOR =
  /(?:(?<=\b(?:\p{L}{1,2}|Ave|Blvd|Hwy|Pkwy)|\d)\.(?=,| (?:#|Apt|Suite|Ste|Unit)))?(?: ?, {0,2}| - | {1,2})/uy;
const INDENT = /[\s,>]*/y;
const UNIT_HERE = new RegExp(UNIT, "iuy");
const POSTCODE_HERE = new RegExp(POSTCODE, "iuy");
const IS_CLEAR = new RegExp(`^${CLEAR_POSTCODE}$`, "iu");
const PLACE_WORD =
  /(?:(?:St|Ft|Mt)\.(?= )|(?:\p{Lu}\.){1,2}\p{Lu}|\p{L}[\p{L}\p{M}'’-]{0,30})(?![\p{L}\d_@]| ?[:=]|\.\p{L}{2})/uy;
const COUNTRY =
  /(?:united (?:states(?: of america)?|kingdom|arab emirates)|(?:the )?netherlands|new zealand|south (?:africa|korea)|czech republic|hong kong|saudi arabia|u\.s\.a|u\.k|us(?=$|[.,]))(?!\p{L})/iuy;
const AFTER_TOWN = new RegExp(String.raw`,? (?:[a-z]{2},? \d{5}|${CLEAR_POSTCODE})\b`, "iuy");
const SIGN_OFF = /thank|regards|cheers|best|sincerely|yours|wishes|please|warmly|yes|\bno\b/i;
const PHRASE_ENDS = /\s*(?:$|[,.;!?)"'|<])/y;
/** Lower-case words inside the names of towns. */
const LINKS = new Set("upon on de del la le les sur en am an der im do da dos di nad pod aan den".split(" "));
const NOT_PLACES = new Set(["function", "personal", "date", "technical", "speech", "relation"]);
const LONGEST_PLACE = 40;
const MOST_PARTS = 12;
/** In tokens. A line this short may be a town in lower case, such as "long beach ca 90802". */
const SHORT_LINE = 6;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

export interface Tail {
  /** Where the address ends: the offset that was given, if nothing follows it. */
  readonly end: number;
  readonly hasPostcode: boolean;
}

/** The words of a town or region. Lower case counts only in an address that is written that way. */
function placeAt(text: string, start: number, isLowerCase: boolean) {
  const place = { end: start, isListed: false, isRegion: false, isOrdinary: true };
  for (let at = start, count = 0; count < 5; count++) {
    const spelling = matchAt(PLACE_WORD, text, at);
    if (!spelling || matchAt(UNIT_HERE, text, at)) break;
    const { kind, entry, isOrdinary } = wordOf(spelling);
    const isCode = /^[A-Z]{2,3}$/.test(spelling) && !/^(?:AND|THE|FOR|DOB|TEL|FAX)$/.test(spelling);
    at += spelling.length;
    if (count === 0 || !LINKS.has(spelling)) {
      if (!isCode && (NOT_PLACES.has(kind) || !(isLowerCase || /^\p{Lu}/u.test(spelling)))) break;
      place.end = at;
      place.isListed = entry.place > 0 || kind === "region" || isCode;
      place.isRegion = entry.place === 2 || isCode;
      place.isOrdinary &&= isOrdinary && !place.isListed;
    }
    if (text[at++] !== " ") break;
  }
  const name = text.slice(start, place.end);
  // "Dominican Republic" is listed whole.
  const listed = name.includes(" ") && name.length <= LONGEST_PLACE ? wordOf(name).entry.place : 0;
  return listed ? { end: place.end, isListed: true, isRegion: listed === 2, isOrdinary: false } : place;
}

/**
 * Reads on from the end of a street, or from the start of a line under one. A town counts if it is listed, if
 * it fills a phrase of its own, or if a postcode follows. After the postcode and its town only a country does.
 */
export function tailAt(text: string, from: number, isLowerCase: boolean, afterPostcode = false): Tail {
  let end = from;
  let hasPostcode = afterPostcode;
  let previous: "street" | "place" | "postcode" = "street";
  for (let at = from, part = 0; part < MOST_PARTS; part++) {
    const separator = at === 0 ? matchAt(INDENT, text, 0) : matchAt(SEPARATOR, text, at);
    if (separator === undefined) break;
    const isSetOff = at === 0 || separator.includes(",");
    at += separator.length;

    const fixed = matchAt(COUNTRY, text, at) ?? matchAt(UNIT_HERE, text, at);
    const postcode = fixed || hasPostcode ? undefined : matchAt(POSTCODE_HERE, text, at);
    if (fixed) {
      at += fixed.length;
      end = at;
      previous = "place";
    } else if (postcode) {
      at += postcode.length;
      const isAlone = isSetOff && matchAt(PHRASE_ENDS, text, at) !== undefined;
      hasPostcode = previous === "place" || isAlone || IS_CLEAR.test(postcode);
      if (hasPostcode) end = at;
      previous = "postcode";
    } else {
      const place = placeAt(text, at, isLowerCase);
      if (place.end === at) break;
      const isPhrase = matchAt(PHRASE_ENDS, text, place.end) !== undefined;
      // Ordinary words are a town in "Bath BA1 2AB" or on a line of their own, and not in "Order 90802".
      const isWholeLine =
        part === 0 &&
        from === 0 &&
        !text.slice(place.end).replace(",", "").trim() &&
        !isLowerCase &&
        !SIGN_OFF.test(text);
      if (place.isOrdinary && !isWholeLine && matchAt(AFTER_TOWN, text, place.end) === undefined) break;
      if (hasPostcode && previous !== "postcode" && !place.isRegion) break;
      at = place.end;
      const isTown =
        place.isListed || (isPhrase && isSetOff && !isLowerCase) || (previous === "postcode" && !hasPostcode);
      if (isTown) end = at;
      hasPostcode ||= previous === "postcode";
      previous = "place";
    }
  }
  return { end, hasPostcode };
}

/** A cheap test that most lines fail, of whether a line can start with a unit, a town or a postcode. */
export function mayBeTail({ words }: Line): boolean {
  let at = REACH;
  while (words[at]?.form === Form.mark && /[,>#]/.test(words[at]?.spelling ?? "")) at++;
  const { form, kind, isOrdinary, spelling } = words[at] as Word;
  if (form === Form.mark || form === Form.opaque) return false;
  if (form === Form.upper && spelling.length <= 3) return true;
  if (NOT_PLACES.has(kind)) return spelling === "The";
  return form !== Form.lower || !isOrdinary || kind === "unit" || words.length <= 2 * REACH + SHORT_LINE;
}
