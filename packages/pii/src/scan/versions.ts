import { cue } from "./cues.js";
import { matchesAt, type Site, textAfter } from "./detector.js";

// Versions and section numbers are small, where 99 addresses in 100 are not.
const SMALL = /^(?!10\.)[1-4]?\d\.[1-3]?\d\.\d\d?\.\d+$|^10\.[1-9]\.\d\.\d$/;
// Fewer than one address in a thousand is this small.
const TINY = /^(?!10\.)(?:\d\.[1-3]?\d\.\d\d?|[1-4]\d\.\d\.[1-3]?\d)\.[12]?\d$|^[0-2]\.\d\.\d+\.\d+$/;
const SMALL_START = /\d\d?\.\d\d?\./y;
const RESOLVER_OR_EXAMPLE =
  /^(?:(\d+)\.\1\.\d+\.\d+|1\.0\.0\.1|1\.2\.3\.\d+|5\.6\.7\.8|4\.3\.2\.1|4\.2\.2\.\d)$/;
const WITH_BUILD_NUMBER = /^[12]?\d\.\d\.\d{3}\.\d\d?$/;

const PRODUCT = /(?<=[A-Z][A-Za-z]{1,20}\/|rv:)/y;
const VERSION_BEFORE = /(?<=[A-Za-z][_-]|[=<>~!]= ?|[~^§] ?|#{1,6} \[?|[a-z]\/v?|\.so\.|\d:)/y;
const VERSION_AFTER = /^(?:[+~-](?:[a-z]|\d+(?![.\d]))|\.(?:tar|zip|jar|[A-Z]))/i;
const HEADING_BEFORE = /(?<=(?:^|\n|\/\/|\/\*|[*>])[ \t]{0,8})/y;
const HEADING_AFTER = /^(?:\.? {1,2}|\t)(?:[A-Za-z][a-z]|[(-]? ?\d{4}-)/;
const AFTER_WORD = /(?<=[\w/*],? {1,2}[([]?)/y;
// A changelog's heading, as in "## [2.41.3.0]" and "## 2.41.3.0 (2026-03-11)".
const RELEASE_HEADING = /(?<=# \[)[\d.]+\]|(?<=# )[\d.]+ (?:- |\()\d{4}-/y;
// A requirement, as Bundler, Cabal, Debian, NuGet and pip write one.
const REQUIREMENT = /(?<=\((?:=|[<>!]=|[<>]{1,2}) ?|~[>=] ?|\^>= ?|[a-z\d][=<>]=)/y;
// A package in a lock file, as in "    actionmailer (7.0.8.4)".
const LOCKED_PACKAGE = /(?<= {2}[a-z][\w-]{1,40} \()[\d.]+\)(?![^\r\n])/y;
const RELEASE_AFTER =
  /^ (?:(?:or|and) (?:later|newer|above|higher|earlier|older)|(?:is|was) (?:installed|released|required)|LTS)\b/;
const PORT_OR_PREFIX = /^(?::\d|\/\d\d?(?![.\d])| port )/;

const versionLabel = cue("version ver firmware build release oid latest(?=:)");
/** Products whose versions have four parts. */
const productCue =
  cue(`java jdk jre openjdk temurin corretto zulu rails ruby oracle weblogic websphere db2 cuda cudnn
  tensorrt driver chrome chromium webview2 ghc cabal pandoc imagemagick libreoffice wsl sdk assembly`);
const versionCue =
  cue(`versions? ver v releases? released build firmware rev revision upgraded? updated? bump(?:ed)? patch
  sections? sec chapter clauses? paragraph step table figure rfc spec es\\d* oid`);
/** Words that lead up to an IP address. */
export const addressCue =
  cue(`ips? ipv4 addr address(?:es)? hosts? servers? clients? dns gateway proxy ping ssh nameserver src dst
  connect[a-z]* (?:un)?block(?:ed)? allow(?:ed)? ban(?:ned)? den(?:y|ied) log(?:ged)?_?in requests? traffic peer remote`);
const sourceCue = cue("from");

/** Whether the words around the numbers show a release of some software, however high its numbers are. */
function isRelease(site: Site, start: number, after: string): boolean {
  const shown =
    RELEASE_AFTER.test(after) ||
    (matchesAt(SMALL_START, site.text, start) &&
      (matchesAt(REQUIREMENT, site.text, start) || productCue(site, start) === "direct"));
  return shown && !addressCue(site, start);
}

/** Whether four dotted numbers are a version or a section number, and not an address. */
export function isVersion(site: Site, start: number, end: number): boolean {
  const { text } = site;
  const value = text.slice(start, end);
  if (value.endsWith(".0") && matchesAt(PRODUCT, text, start)) return true;
  if (!/^(?:\d\d?\.|\d+\.\d\.\d\.)/.test(value)) return false;
  const after = textAfter(text, end);
  if (PORT_OR_PREFIX.test(after)) return false;
  if (versionLabel(site, start) === "direct") return true;
  if (
    matchesAt(RELEASE_HEADING, text, start) ||
    (!value.startsWith("10.") && isRelease(site, start, after))
  ) {
    return true;
  }
  if (!SMALL.test(value) && (!WITH_BUILD_NUMBER.test(value) || value.startsWith("10."))) return false;
  const addressed = addressCue(site, start);
  const versioned = versionCue(site, start);
  if (versioned === "direct" || /^ to \d+\.\d\./.test(after)) return !addressed;
  if (addressed === "direct" || sourceCue(site, start) === "direct") return false;
  if (
    matchesAt(VERSION_BEFORE, text, start) ||
    matchesAt(LOCKED_PACKAGE, text, start) ||
    VERSION_AFTER.test(after)
  )
    return true;
  if (addressed || RESOLVER_OR_EXAMPLE.test(value)) return false;
  return (
    !!versioned ||
    (TINY.test(value) && matchesAt(AFTER_WORD, text, start)) ||
    (!value.startsWith("10.") && HEADING_AFTER.test(after) && matchesAt(HEADING_BEFORE, text, start))
  );
}
