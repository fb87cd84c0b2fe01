import { cue } from "./cues.js";
import { matchesAt, type Site, textAfter } from "./detector.js";

// Versions and section numbers are small, where 99 addresses in 100 are not.
const SMALL = /^(?!10\.)[1-4]?\d\.[1-3]?\d\.\d\d?\.\d+$|^10\.[1-9]\.\d\.\d$/;
// Fewer than one address in a thousand is this small.
const TINY = /^(?!10\.)(?:\d\.[1-3]?\d\.\d\d?|[1-4]\d\.\d\.1?\d)\.1?\d$|^[0-2]\.\d\.\d+\.\d+$/;
const RESOLVER_OR_EXAMPLE =
  /^(?:(\d+)\.\1\.\d+\.\d+|1\.0\.0\.1|1\.2\.3\.\d+|5\.6\.7\.8|4\.3\.2\.1|4\.2\.2\.\d)$/;
const WITH_BUILD_NUMBER = /^[12]?\d\.\d\.\d{3}\.\d\d?$/;

const PRODUCT = /(?<=[A-Z][A-Za-z]{1,20}\/|rv:)/y;
const VERSION_BEFORE = /(?<=[A-Za-z][_-]|[=<>~!]= ?|[~^§] ?|#{1,6} \[?|[a-z]\/v?|\.so\.|\d:)/y;
const VERSION_AFTER = /^(?:[+~-](?:[a-z]|\d+(?![.\d]))|\.(?:tar|zip|jar|[A-Z]))/i;
const HEADING_BEFORE = /(?<=(?:^|\n|\/\/|\/\*|[*>])[ \t]{0,8})/y;
const HEADING_AFTER = /^(?:\.? {1,2}|\t)(?:[A-Za-z][a-z]|[(-]? ?\d{4}-)/;
const AFTER_WORD = /(?<=[\w/*],? {1,2}[([]?)/y;
const PORT_OR_PREFIX = /^(?::\d|\/\d\d?(?![.\d])| port )/;

const versionLabel = cue("version ver firmware build release oid");
const versionCue =
  cue(`versions? ver v releases? released build firmware rev revision upgraded? updated? bump(?:ed)? patch
  sections? sec chapter clauses? paragraph step table figure rfc spec es\\d* oid`);
const addressCue =
  cue(`ips? ipv4 addr address(?:es)? hosts? servers? clients? dns gateway proxy ping ssh nameserver
  connect[a-z]* (?:un)?block(?:ed)? allow(?:ed)? ban(?:ned)? den(?:y|ied) log(?:ged)?_?in requests? traffic peer remote`);
const sourceCue = cue("from");

/** Whether four dotted numbers are a version or a section number, and not an address. */
export function isVersion(site: Site, start: number, end: number): boolean {
  const { text } = site;
  const value = text.slice(start, end);
  if (value.endsWith(".0") && matchesAt(PRODUCT, text, start)) return true;
  if (!/^(?:\d\d?\.|\d+\.\d\.\d\.)/.test(value)) return false;
  const after = textAfter(text, end);
  if (PORT_OR_PREFIX.test(after)) return false;
  if (versionLabel(site, start) === "direct") return true;
  if (!SMALL.test(value) && (!WITH_BUILD_NUMBER.test(value) || value.startsWith("10."))) return false;
  const addressed = addressCue(site, start);
  const versioned = versionCue(site, start);
  if (versioned === "direct" || /^ to \d+\.\d\./.test(after)) return !addressed;
  if (addressed === "direct" || sourceCue(site, start) === "direct") return false;
  if (matchesAt(VERSION_BEFORE, text, start) || VERSION_AFTER.test(after)) return true;
  if (addressed || RESOLVER_OR_EXAMPLE.test(value)) return false;
  return (
    !!versioned ||
    (TINY.test(value) && matchesAt(AFTER_WORD, text, start)) ||
    (!value.startsWith("10.") && HEADING_AFTER.test(after) && matchesAt(HEADING_BEFORE, text, start))
  );
}
