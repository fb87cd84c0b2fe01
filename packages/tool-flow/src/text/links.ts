import { plainTextInSteps, type Steps, shouldYield } from "@baluster/core/toolkit";
import { parse } from "tldts";
import { readMatches, type Span, withoutClosing } from "./words.js";

/** A run of characters that a link can hold. A link lasts to its end. Within a host, browsers read `。` as a dot. */
const CHUNK = /(?:[^\s"<>`“”、。，]+|(?<=[a-z\d])。(?=[a-z\d]))+/gi;
const SCHEME =
  /(?:https?|ftps?|wss?|mailto|javascript):(?=[^*_])|data:\w+\/|[a-z][a-z\d+-]{0,30}:\/\/|(?<![\w:/])\/\/(?=[^/]+\.\w)/i;
/** Where Markdown or HTML marks an address off. All of it is the address, whatever characters it holds. */
const MARKED =
  /\]\( *(?:<([^<>\n]*)>|((?:[^\s()]+|\([^\s()]*\))+))|^ {0,3}\[[^[\]\n]+\]: *<?([^\s>]+)|\b(?:href|src|action) *= *(?:"([^"]*)"|'([^']*)')|<(https?:[^\s<>|]+)>/imy;
/** How each of those starts. It is short, so it can be sought in one stretch of a text at a time. */
const OPENS_MARKED = /\]\(|^ {0,3}\[|\b(?:href|src|action)|<https?:/gim;
const LONGEST_OPENING = 7;
const STRETCH = 65_536;
/** No client makes a link of `evil[.]example`, but a person can retype it, so it counts as one. */
const DEFANGED_DOT = /[[(](?<=\w.)(?:\.|dot)[\])](?=\w)/gi;
const FILE_NAME = /^(?!www\.)[\p{L}\p{N}_ -]+\.(?:md|mov|py|rs|sh|zip)$/iu;
const NAME = /[\p{L}\p{N}][\p{L}\p{M}\p{N}_.+@-]*/gu;
const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const RESERVED_ENDING = /\.(?:example|internal|invalid|local|localhost|test)$/i;

export function isHost(name: string): boolean {
  if (name.length > 253) return true;
  const { isIcann, domain } = parse(name, { validateHostname: false });
  return IPV4.test(name) || (!!isIcann && !!domain) || /^www\./i.test(name) || RESERVED_ENDING.test(name);
}

/** Where a host starts that has no scheme. Mail and chat clients make links of these too. */
function bareStart(chunk: string): number {
  for (const { 0: run, index } of chunk.matchAll(NAME)) {
    if (!run.includes(".")) continue;
    const after = chunk.slice(index + run.length, index + run.length + 7);
    const hasPath = /^(?::\d+)?\//.test(after);
    const isInPath = /[\w.~][/\\]/.test(chunk.slice(Math.max(0, index - 2), index));
    const isLink = /^www\./i.test(run) || (/^[/?]\S/.test(after) && isHost(run));
    if ((isInPath && !isLink) || (run.includes("@") && !hasPath)) continue;
    // The second reading leaves off a full stop, or words that follow with no space.
    const names = [run, /^.*[a-z\d]/i.exec(run)?.[0] ?? ""].filter((name) => name.includes("."));
    if (names.some(isHost) || (hasPath && /\.\p{L}{2,24}$/u.test(run))) return index;
  }
  return -1;
}

function* linkSpans(text: string): Steps<Span[]> {
  const spans: Span[] = [];
  // In Markdown, `](` separates a link's text from its address.
  yield* readMatches(text.replaceAll("](", "  "), CHUNK, ({ 0: chunk, index }) => {
    if (!/[.:]/.test(chunk)) return;
    const scheme = chunk.search(SCHEME);
    const bare = bareStart(scheme < 0 ? chunk : chunk.slice(0, scheme));
    const start = bare < 0 ? scheme : bare;
    if (start >= 0) spans.push(withoutClosing(text, { start: index + start, end: index + chunk.length }));
  });
  return spans;
}

/** Marked addresses are read whole: `https://example.com"x@evil.example` starts as one link and leads to another host. */
function* markedLinks(text: string): Steps<string[]> {
  const links: string[] = [];
  for (let at = 0; at < text.length; ) {
    const end = at + STRETCH;
    OPENS_MARKED.lastIndex = at;
    const start = Math.min(end, OPENS_MARKED.exec(text.slice(0, end + LONGEST_OPENING))?.index ?? end);
    MARKED.lastIndex = start;
    const match = MARKED.exec(text);
    const next = start + (match?.[0].length ?? 1);
    const address = match?.slice(1).join("").trim();
    if (address && (/^[/\\]{2}/.test(address) || (yield* linkSpans(address)).length > 0)) links.push(address);
    if (shouldYield(Math.min(next, text.length) - at)) yield;
    at = next;
  }
  return links;
}

/** Whether a text is only a file's name, of a kind whose ending is also a top-level domain. */
export const isFileName = (text: string): boolean => FILE_NAME.test(text);

/** The links of a text, those behind escapes and invisible characters too, which are given as written. */
export function* linksIn(written: string): Steps<string[]> {
  // Each of these steps reads the whole text.
  if (shouldYield(written.length)) yield;
  const text = written.replace(DEFANGED_DOT, ".");
  if (shouldYield(text.length)) yield;
  const spans = yield* linkSpans(text);
  const rest = [0, ...spans.map(({ end }) => end)]
    .map((from, at) => text.slice(from, spans[at]?.start))
    .join(" ");
  if (shouldYield(text.length)) yield;
  const plain = yield* plainTextInSteps(rest);
  const hidden = plain
    ? (yield* linkSpans(plain.text)).map(({ start, end }) => plain.original(start, end))
    : [];
  return [
    ...spans.map(({ start, end }) => text.slice(start, end)),
    ...hidden.map(({ start, end }) => rest.slice(start, end)),
    ...(yield* markedLinks(text)),
  ];
}
