import { plainText } from "@baluster/core/toolkit";
import { parse } from "tldts";
import { type Span, withoutClosing } from "./words.js";

/** A link runs to the end of one of these. */
const CHUNK = /[^\s"<>`“”、。，]+/g;
const SCHEME =
  /(?:https?|ftps?|wss?|mailto|javascript):(?=[^*_])|data:\w+\/|[a-z][a-z\d+-]{0,30}:\/\/|(?<![\w:/])\/\/(?=[^/]+\.\w)/i;
const NAME = /[\p{L}\p{N}][\p{L}\p{M}\p{N}_.+@-]*/gu;
const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const RESERVED_ENDING = /\.(?:example|internal|invalid|local|localhost|test)$/i;

function isHost(name: string): boolean {
  if (name.length > 253) return true;
  const { isIcann, domain } = parse(name, { validateHostname: false });
  return IPV4.test(name) || (!!isIcann && !!domain) || /^www\./i.test(name) || RESERVED_ENDING.test(name);
}

/** Where a host starts that has no scheme. Mail and chat clients make links of these too. */
function bareStart(chunk: string): number {
  for (const { 0: run, index } of chunk.matchAll(NAME)) {
    if (!run.includes(".")) continue;
    const hasPath = /^(?::\d+)?\//.test(chunk.slice(index + run.length, index + run.length + 7));
    const isInPath = /[\w.~][/\\]/.test(chunk.slice(Math.max(0, index - 2), index));
    if ((isInPath && !/^www\./i.test(run)) || (run.includes("@") && !hasPath)) continue;
    // The second reading leaves off a full stop, or words that follow with no space.
    const names = [run, /^.*[a-z\d]/i.exec(run)?.[0] ?? ""].filter((name) => name.includes("."));
    if (names.some(isHost) || (hasPath && /\.\p{L}{2,24}$/u.test(run))) return index;
  }
  return -1;
}

function linkSpans(text: string): Span[] {
  const spans: Span[] = [];
  // In Markdown, `](` parts a link's text from its address.
  for (const { 0: chunk, index } of text.replaceAll("](", "  ").matchAll(CHUNK)) {
    if (!/[.:]/.test(chunk)) continue;
    const scheme = chunk.search(SCHEME);
    const bare = bareStart(scheme < 0 ? chunk : chunk.slice(0, scheme));
    const start = bare < 0 ? scheme : bare;
    if (start >= 0) spans.push(withoutClosing(text, { start: index + start, end: index + chunk.length }));
  }
  return spans;
}

/** The links of a text, as they are written, those behind escapes and invisible characters too. */
export function linksIn(text: string): string[] {
  const spans = linkSpans(text);
  const rest = [0, ...spans.map(({ end }) => end)]
    .map((from, at) => text.slice(from, spans[at]?.start))
    .join(" ");
  const plain = plainText(rest);
  const hidden = plain ? linkSpans(plain.text).map(({ start, end }) => plain.original(start, end)) : [];
  return [
    ...spans.map(({ start, end }) => text.slice(start, end)),
    ...hidden.map(({ start, end }) => rest.slice(start, end)),
  ];
}
