import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, matchesAt, type Site, textAfter } from "../scan/detector.js";

const OCTET = "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
// A fifth part is a port, as tcpdump and netstat write it, only if it is too long for a version or an OID.
const ADDRESS = new RegExp(`(?:${OCTET}\\.){3}${OCTET}(?![A-Za-z\\d]|\\.\\d(?!\\d{3,4}(?!\\.?\\d)))`, "y");
const IN_LONGER_NAME = /(?<=\d\.|[A-Za-z])(?<!\b(?:ip|IP))/y;
const NOBODY = /^(?:0+\.|255\.255\.)/;
// Versions and section numbers are small, where most addresses are not.
const SMALL = /^(?!10\.)[12]?\d\.[1-3]?\d\.\d\d?\.\d+$|^10\.[1-9]\.\d\.\d$/;
const PRODUCT = /(?<=[A-Z][A-Za-z]{1,20}\/|rv:)/y;
const VERSION_BEFORE = /(?<=[A-Za-z][_-]|[=<>~!]= ?|[~^§] ?|#{1,6} \[?|[a-z]\/v?|\d:)/y;
const VERSION_AFTER = /^(?:[+~-](?:[a-z]|\d+(?![.\d]))|\.(?:tar|zip|jar|[A-Z]))/i;
const HEADING_BEFORE = /(?<=(?:^|\n|\/\/|\/\*|\*)[ \t]{0,8})/y;
const HEADING_AFTER = /^\.? {1,2}(?:[A-Z][a-z]|\(?\d{4}-)/;

const versionCue =
  cue(`versions? ver v releases? released build firmware rev revision upgraded? updated? bump(?:ed)?
  sections? sec chapter clause paragraph step table figure rfc spec es\\d* oid`);
const addressCue = cue("ips? ipv4 addr address(?:es)? host server client dns gateway proxy ping from");

function isVersion(site: Site, start: number, end: number): boolean {
  const { text } = site;
  const address = text.slice(start, end);
  if (address.endsWith(".0") && matchesAt(PRODUCT, text, start)) return true;
  if (!SMALL.test(address)) {
    return /^(?:\d\d?\.|\d+\.\d\.\d\.)/.test(address) && versionLabel(site, start) === "direct";
  }
  const after = textAfter(text, end);
  if (/^:\d/.test(after)) return false;
  const versioned = versionCue(site, start);
  if (versioned !== "direct" && addressCue(site, start) === "direct" && !/^ to \d/.test(after)) return false;
  return (
    !!versioned ||
    matchesAt(VERSION_BEFORE, text, start) ||
    VERSION_AFTER.test(after) ||
    (HEADING_AFTER.test(after) && matchesAt(HEADING_BEFORE, text, start))
  );
}

const versionLabel = cue("version ver firmware build release");

export const ipv4Address: BuiltInDetector<"IP_ADDRESS"> = {
  type: "IP_ADDRESS",
  anchor: /\d(?<!\d\d)(?=\d{0,2}\.\d{1,3}\.\d{1,3}\.\d)/y,
  read(site) {
    const { text, at } = site;
    const end = endOf(ADDRESS, text, at);
    if (end === at || matchesAt(IN_LONGER_NAME, text, at) || NOBODY.test(text.slice(at, end)))
      return undefined;
    return isVersion(site, at, end) ? undefined : [at, end];
  },
};
