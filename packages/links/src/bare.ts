import { LONGEST_AUTHORITY, leadingHost, staysOnList } from "./authority.js";
import {
  balancedEnd,
  type FoundLink,
  type IsListed,
  matchFrom,
  skip,
  wordEnd,
  wordStart,
} from "./found-link.js";
import { isHarmlessMail, MAILTO } from "./mail.js";
import { isLikelyHost, isLikelyHostAfterSlashes } from "./names.js";

const START = new RegExp(
  [
    // marked links these even in the middle of a word.
    String.raw`(?<scheme>(?:https?|ftps?|wss?):[/\\]*)`,
    String.raw`(?<www>www\.)`,
    String.raw`(?<![a-z\d:/])(?<slashes>//)`,
    String.raw`\b(?<inline>(?:java|vb)script:[\w.$]+[(=\x60]|data:[a-z]+/[\w.+-]+[;,])`,
    "(?<mail>mailto:)",
    String.raw`(?<![\w.@/\\-])(?<name>[a-z\d][a-z\d-]*\.[a-z\d][a-z\d.-]*)`,
  ].join("|"),
  "gi",
);

// U+FEFF is white space to JavaScript alone: linkify-it keeps it in a host, and the URL parser drops it.
const AUTHORITY = new RegExp(String.raw`(?:[^\s/?#<]|\ufeff){0,${LONGEST_AUTHORITY}}`, "y");
const STOPS = /(?!\ufeff)[\s<>"`)\]|\u3001\u3002\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f\u201d]/;
const STOPS_IN_QUOTES = new RegExp(`${STOPS.source}|'`);

/** An address that every renderer takes as one link, so that another in its path or query is only text. */
const ONE_LINK =
  /(?<![!#-&)+-;?-~])https?:\/\/(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,63}(?::\d{1,4})?\/(?:[a-z\d/=&%#+]|(?:[?._-]|:\/\/?|:)(?=[a-z\d])){0,2000}/iy;

function refuse(text: string, start: number, from: number, read: number): FoundLink {
  const stop = balancedEnd(text, from, text[start - 1] === "'" ? STOPS_IN_QUOTES : STOPS);
  let end = stop;
  // A colon goes too: after the replacement's bracket it would begin a link definition.
  while (end > start + 1 && ".,;!?*_~'".includes(text.charAt(end - 1))) end--;
  return { first: start, last: Math.max(stop, read), refused: { start, end } };
}

function judge(text: string, match: RegExpExecArray, isListed: IsListed): [FoundLink | undefined, number] {
  const { index: first, 0: opening, groups: { scheme, www, slashes, inline, mail, name } = {} } = match;
  const after = first + opening.length;
  if (inline) return [refuse(text, first, first, after), after];
  if (mail) {
    const last = skip(MAILTO, text, first);
    const isHarmless = text[last] !== "?" && isHarmlessMail(text.slice(first, last), isListed);
    return [isHarmless ? undefined : refuse(text, first, after, last), after];
  }
  if (name && !isLikelyHost(name, text, after)) return [undefined, first + 1];

  const from = www || name ? first : after;
  const last = skip(AUTHORITY, text, from);
  const authority = text.slice(from, last);
  const host = leadingHost(authority);
  const isAddress =
    (!www || host !== "www" || /^www\.+(?:[^\p{P}]|[%_-])/u.test(authority) || authority.includes("@")) &&
    (!slashes || isLikelyHostAfterSlashes(authority, text, from + host.length)) &&
    (!scheme || scheme.endsWith("//") || host.includes("."));
  if (!isAddress) return [{ first, last }, after];
  if (!staysOnList(authority, isListed)) return [refuse(text, first, from, last), after];
  const hostEnd = Math.max(after, from + host.length);
  return [{ first, last }, Math.max(hostEnd, skip(ONE_LINK, text, first))];
}

/** Every match of `START` holds one of these. Looking for them first is much faster than trying each word. */
const MAY_BE_BARE = /[.:/](?<=[a-z]:|\/\/|www\.|\.(?=[a-z\d]))/gi;

/**
 * Addresses that stand in the text with no markup, which renderers and chat clients make into links. It gives
 * undefined for a word that turns out to be none, so that the caller can pause.
 */
export function* bareLinks(text: string, isListed: IsListed): Generator<FoundLink | undefined> {
  let mail = { start: 0, end: 0 };
  let at = 0;
  for (let hint = matchFrom(MAY_BE_BARE, text, 0); hint; hint = matchFrom(MAY_BE_BARE, text, at)) {
    const upToWordEnd = text.slice(0, wordEnd(text, hint.index));
    at = wordStart(text, hint.index, at);
    for (let match = matchFrom(START, upToWordEnd, at); match; match = matchFrom(START, upToWordEnd, at)) {
      const [link, next] = judge(text, match, isListed);
      // An address within a mail link takes that link with it, as what is left of it would be malformed.
      yield link?.refused && match.index < mail.end
        ? { ...link, first: mail.start, refused: { ...link.refused, start: mail.start } }
        : link;
      if (match.groups?.mail) mail = { start: match.index, end: skip(MAILTO, text, match.index) };
      at = link?.refused?.end ?? next;
    }
    at = Math.max(at, upToWordEnd.length);
    yield undefined;
  }
}
