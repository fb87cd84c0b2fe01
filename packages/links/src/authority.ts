import { type IsListed, skip } from "./found-link.js";

/** No host and port are nearly this long. Reading no further keeps the cost linear. */
export const LONGEST_AUTHORITY = 1024;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
// Symbols count, since the URL parser reads some as letters. Prose in a script without spaces ends a Latin name.
const LETTER = String.raw`(?:[a-zA-Z\d]|(?!(?<=[a-zA-Z\d])[${UNSPACED}])[^\0-\x9f\p{P}\p{Z}])`;
const HOST = new RegExp(String.raw`\[[\da-fA-F:.]+\]|${LETTER}+(?:(?:\.|[-_]+)${LETTER}+)*`, "uy");

/** The host at the start of an authority, as far as every renderer agrees that it goes. */
export const leadingHost = (authority: string): string => authority.slice(0, skip(HOST, authority, 0));

const MORE_HOST = new RegExp(
  [
    String.raw`%[\da-f]{2}`,
    // `,other.example`, unless a quote or bracket shows that the address had ended.
    String.raw`^[^"'\x60()*]*\.[a-z\d]`,
    // A further domain, which would make the listed host its subdomain. Two short sentences do not count as one.
    String.raw`\.[^\p{P}]+(?:-+[^\p{P}]+)*\.(?:[^\p{P}${UNSPACED}]|[${UNSPACED}]{2,4}(?![${UNSPACED}]))`,
  ].join("|"),
  "iu",
);

/** Invisible characters and symbols: one renderer ends a host there, and another reads on. */
const MAY_END_HOST = /[\p{C}\p{S}]/u;

/** What a renderer may add to a host, as the URL parser reads it. The parser refuses a host with `>[]^|:`. */
const asPartOfHost = (following: string): string =>
  (following.split(/[>[\]^|:]/, 1)[0] ?? "").normalize("NFKC").replaceAll("\u3002", ".");

/**
 * Nothing marks the end of a bare address, so renderers end it in different places. This is true if each of them
 * would link to a listed host or make no link. It is false for `https://example.com)@other.example`.
 */
export const staysOnList = (authority: string, isListed: IsListed): boolean =>
  authority.length < LONGEST_AUTHORITY &&
  authority.split("@").every((part) => {
    const host = leadingHost(part);
    return (
      (!host || (isListed(host) && !MAY_END_HOST.test(host))) &&
      !MORE_HOST.test(asPartOfHost(part.slice(host.length)))
    );
  });
