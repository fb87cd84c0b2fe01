import { type BuiltInDetector, endOf, matchesAt, type Site } from "../scan/detector.js";
import { isInDrawing } from "../scan/drawings.js";
import { isQuantity } from "../scan/numbers.js";
import { isAmount } from "../scan/other-numbers.js";
import { addressCue, isVersion } from "../scan/versions.js";

const OCTET = "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
// A fifth part is a port, as tcpdump and netstat write it, if it is too long for a version or an OID,
// or a well-known one that ends a packet's source or destination.
const PORT = "\\d{4,5}(?!\\.?\\d)|(?:2[25]|53|80|123|443)(?:: | >)";
const ADDRESS = new RegExp(`(?:${OCTET}\\.){3}${OCTET}(?![A-Za-z\\d]|\\.(?!${PORT})\\d)`, "y");
const IN_LONGER_NAME = /(?<=\d\.|[A-Za-z]|doi=)(?<!\b(?:ip|IP))/y;
const UNSPECIFIED_OR_MASK = /^(?:0\.|255\.255\.|255\.\d+\.0\.0$)/;

const THOUSANDS = /^(?!192\.168\.)[1-9]\d{0,2}(?:\.\d{3}){3}$/;
// An address that is padded with zeros is padded in its first part too.
const WITH_ZERO_GROUP = /^\d\d?\..*\b0/;

/** Whether it is a number in the billions, written with dots as in much of Europe and South America. */
function isThousands(site: Site, end: number): boolean {
  const value = site.text.slice(site.at, end);
  if (!THOUSANDS.test(value) || addressCue(site, site.at) === "direct") return false;
  return WITH_ZERO_GROUP.test(value) || isQuantity(site, end) || isAmount(site, site.at, end);
}

export const ipv4Address: BuiltInDetector<"IP_ADDRESS"> = {
  type: "IP_ADDRESS",
  anchor: /\d(?<!\d\d)(?=\d{0,2}\.\d{1,3}\.\d{1,3}\.\d)/y,
  leastDigits: 4,
  read(site) {
    const { text, at } = site;
    const end = endOf(ADDRESS, text, at);
    if (end === at || matchesAt(IN_LONGER_NAME, text, at) || UNSPECIFIED_OR_MASK.test(text.slice(at, end)))
      return undefined;
    const isOther = isVersion(site, at, end) || isThousands(site, end) || isInDrawing(site, at, end);
    return isOther ? undefined : [at, end];
  },
};
