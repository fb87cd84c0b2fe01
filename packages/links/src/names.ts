import { leadingHost } from "./authority.js";
import { skip } from "./found-link.js";

// Most top-level domains are also words or file extensions (.md, .py, .sh, .name). These seldom are.
const COMMON_ENDING =
  /\.(?:com|net|org|edu|gov|info|biz|io|co|ai|app|dev|xyz|top|site|online|shop|cloud|link|me|tv|ly|gg|tk|us|uk|eu|de|fr|nl|ch|ru|cn|jp|kr|br|au|ca|example|test|invalid)$/i;
const SUBDOMAIN = /\..+\.(?:com|net|org|example)$/;
/** Under the other common endings, a first label that is long or holds digits is data rather than a word. */
const DATA_LABEL = /^(?:(?=[a-z-]*\d)[a-z\d-]{6,}|[a-z-]{24,})\..+\./i;
const FRAMEWORK = /^[^.]+\.N(?:ET|et)$/;
const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;
const RECEIVER = /^(?:this|self|window|document|process|module|System)\./;

const PATH = /(?::\d{1,5})?(?:\/[!-~]|[?#][\w%])/y;
const QUERY = /(?::\d{1,5})?\/[\w/.%-]{0,200}\?[\w%-]{1,50}=/y;

const follows = (pattern: RegExp, text: string, at: number): boolean => skip(pattern, text, at) > at;

/** Whether a dotted name with no scheme is a host whose subdomain or path could carry data, and not a file or a brand. */
export function isLikelyHost(written: string, text: string, end: number): boolean {
  if (written.length > 300) return follows(PATH, text, end) || SUBDOMAIN.test(written.slice(-300));
  const name = written.replace(/[.-]+$/, "");
  if (SUBDOMAIN.test(name) || (DATA_LABEL.test(name) && COMMON_ENDING.test(name))) return text[end] !== "@";
  if (name.endsWith(".app") && text.startsWith("/Contents", end)) return false;
  if (/\.[a-z]{2,}$/i.test(name) || IPV4.test(name)) {
    const isCommon = COMMON_ENDING.test(name) && !FRAMEWORK.test(name);
    return follows(isCommon ? PATH : QUERY, text, end);
  }
  return false;
}

/** After `//`, a comment such as `//console.log(x)` looks like a host, but has no subdomain or path to carry data. */
export function isLikelyHostAfterSlashes(authority: string, text: string, hostEnd: number): boolean {
  const host = leadingHost(authority);
  if (/@[^@.]+\.[^.]/.test(authority) || host.startsWith("[")) return true;
  // markdown-it reads symbols as part of a host, as in `//a~.other.com`.
  const [withSymbols = ""] = /^(?:\P{P}|[._-])*/u.exec(authority) ?? [];
  if (withSymbols !== host && /\.[a-z]{2,}$/i.test(withSymbols)) {
    const end = hostEnd - host.length + withSymbols.length;
    if (COMMON_ENDING.test(withSymbols) || follows(PATH, text, end)) return true;
  }
  if (!host.includes(".")) return host === "localhost" || (host !== "" && follows(QUERY, text, hostEnd));
  // Taking out an address that is joined to the host would leave the host standing alone.
  if (/[a-z]:|www\./i.test(authority)) return true;
  const labels = host.replace(RECEIVER, "").split(".");
  return labels.length > 2 || COMMON_ENDING.test(host) || follows(PATH, text, hostEnd);
}
