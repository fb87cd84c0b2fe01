import { LONGEST_AUTHORITY, leadingHost } from "./authority.js";
import { withoutReferences } from "./escapes.js";
import { type IsListed, skip } from "./found-link.js";
import { isHarmlessMail, MAILTO } from "./mail.js";

/** An address after markup, which says how it ends. */
export interface Value {
  readonly text: string;
  readonly start: number;
  /** Where the characters end that could spell a scheme and its slashes, however disguised. */
  readonly headEnd: number;
  /** Matches one character that ends the address. */
  readonly closer: RegExp;
  /** What may part the address from a label. */
  readonly labelMark?: string | undefined;
}

const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const FETCHES_OR_RUNS = /^(?:(?:https?|ftps?|wss?|javascript|vbscript|data|blob):|file:\/)/i;
const CSS_ESCAPE = /^[a-z:/]*\\(?:0|[2-7][\da-f])/i;
export const PLAIN_START = /(?:(?:https?|ftps?|wss?):)?\/\//iy;
const EMPTY = /(?:[a-z]{1,10}:)?[/\\]*/iy;
const PORT = /\.?(?::\d{0,5})?/y;
// Markdown takes Slack's label for more of the address. So these must not come in it before the host has ended:
// an "@" would make the listed host a user name, and a "?" or "&" would add a field to a mail.
const LABEL_IN_HOST =
  /(?:[^ \t\r\n>/?#@&]|&(?:amp|lt|gt);|&(?!#|\w{1,32};)){0,1024}(?=[ \t\r\n>/?]|(?<!&)#|$)/y;
const LABEL_IN_MAIL = /[^ \t\r\n>?&]{0,1024}(?=[ \t\r\n>]|$)/y;
const PUNCTUATION = /[,;.!"'`*)]/;

/** The start of an address as a browser gets it, after the renderer and the URL parser have dropped what they do. */
export const headOf = ({ text, start, headEnd }: Value): string =>
  withoutReferences(text.slice(start, headEnd + 1).replace(/[\r\n][\s>]*/g, ""))
    .replace(/^[\0- \s]+/, "")
    .replace(/[\t\r\n]/g, "");

/** Whether the address leaves the page's own site. */
function leaves(head: string, otherSchemes: RegExp | undefined): boolean {
  if (/^[/\\]{2}/.test(head) || CSS_ESCAPE.test(head)) return true;
  const plain = head.replaceAll("\\", "");
  if (!SCHEME.test(plain) || /^tel:/i.test(plain)) return false;
  return FETCHES_OR_RUNS.test(plain) || /^mailto:/i.test(plain) || !!otherSchemes?.test(plain);
}

/**
 * An address that leaves the page's site must name a listed host plainly. With an escape or user information in it, renderers
 * and browsers would not agree on the host. `last` is the last position read.
 */
export function judgeAddress(value: Value, otherSchemes: RegExp | undefined, isListed: IsListed) {
  const { text, start, headEnd, closer, labelMark } = value;
  const endsAt = (at: number) => at === text.length || closer.test(text.charAt(at));
  const verdict = (passes: boolean, at: number) => ({ passes, last: Math.max(headEnd, at) });
  if (!leaves(headOf(value), otherSchemes) || endsAt(skip(EMPTY, text, start))) return verdict(true, start);

  const mailEnd = skip(MAILTO, text, start);
  if (mailEnd > start) {
    const end = text.charAt(mailEnd) === labelMark ? skip(LABEL_IN_MAIL, text, mailEnd) : mailEnd;
    return verdict(endsAt(end) && isHarmlessMail(text.slice(start, mailEnd), isListed), end);
  }

  const from = skip(PLAIN_START, text, start);
  const host = from > start ? leadingHost(text.slice(from, from + LONGEST_AUTHORITY)) : "";
  let at = skip(PORT, text, from + host.length);
  if (!host || !isListed(host)) return verdict(false, at);
  if (text.charAt(at) === labelMark) at = skip(LABEL_IN_HOST, text, at);
  if (/[/?#]/.test(text.charAt(at))) return verdict(true, at);
  // Prose such as `[1]: https://example.com, page 2` adds punctuation, which makes no other host.
  while (!endsAt(at) && PUNCTUATION.test(text.charAt(at))) at++;
  return verdict(endsAt(at), at);
}
