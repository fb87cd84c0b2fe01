import { type BuiltInDetector, endOf, matchesAt } from "../scan/detector.js";
import { isIpv6 } from "../scan/validators.js";

const BEFORE = /(?<=([\da-f:]{0,40}))/iy;
const AFTER = /[\da-f:]{0,46}(?:(?:\.\d{1,3}){3})?/iy;
const WORD = /[A-Za-z\d]/y;
// `a::b`, `::2` and `dead::beef` are valid addresses, but far more often code.
const LIKELY = /^(?:::1$|::ffff:.|f[c-f][\da-f]{2}:|(?=[a-f]*\d)[\da-f]{4}::?[^:]|(?=.*\d)(?::*[^:]+\b){4})/i;
const BYTES_OR_ZEROS = /^(?:[\da-f]{2}:){7}[\da-f]{2}$|^(?:0+:){7}0+(?::|$)/i;
const SLICE = /^\d*::\d*$/;
const IN_SUBSCRIPT = /(?<=[\w)\]]\[(?:[\w:., -]{0,24}, ?)?)/y;

export const ipv6Address: BuiltInDetector<"IP_ADDRESS"> = {
  type: "IP_ADDRESS",
  anchor: /:(?=:|(?:[\dA-Fa-f]{1,4}:){5})/y,
  read({ text, at }) {
    BEFORE.lastIndex = at;
    let start = at - (BEFORE.exec(text)?.[1]?.length ?? 0);
    const runEnd = endOf(AFTER, text, at);
    // The run may begin with the end of a label, as in `addr:fe80::1`.
    if (start > 0 && matchesAt(WORD, text, start - 1)) start = text.indexOf(":", start) + 1;
    else if (text[start] === ":" && text[start + 1] !== ":") start++;
    let address = text.slice(start, runEnd);
    if (matchesAt(WORD, text, runEnd)) address = address.replace(/[^:]*$/, "").replace(/::$/, "!");
    address = address.replace(/(?<!:):$/, "");
    if (!LIKELY.test(address) || BYTES_OR_ZEROS.test(address)) return undefined;
    // Logs put the port after a last colon, with no brackets.
    if (!isIpv6(address)) address = address.replace(/:\d{3,5}$/, "");
    if (!isIpv6(address) || (SLICE.test(address) && matchesAt(IN_SUBSCRIPT, text, start))) return undefined;
    return start + address.length > at ? [start, start + address.length] : undefined;
  },
};
