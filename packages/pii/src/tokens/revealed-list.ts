// The list of a conversation's tokens whose values have been handed to a tool or shown in a reply. It is split into
// pages by token number, so that revealing one more token rewrites a record of bounded size.
import { type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Records, Revealed } from "./records.js";

const TOKENS_PER_PAGE = 128;

/** Undefined for the first page, which all types share and which also names the other pages. */
function pageOf(token: string): string | undefined {
  const numberAt = token.lastIndexOf("_") + 1;
  const page = Math.floor(Number.parseInt(token.slice(numberAt), 10) / TOKENS_PER_PAGE);
  return page > 0 ? `${token.slice(1, numberAt)}${page}` : undefined;
}

/** The key of the page on which a token is listed, if it is. */
export const pageKey = (records: Records, token: string): string => records.revealedKey(pageOf(token));

const read = (records: Records, page?: string): Revealed =>
  records.get<Revealed>(records.revealedKey(page)) ?? { tokens: [] };

const load = (records: Records, pages: readonly (string | undefined)[]): Steps<void> =>
  records.load(pages, (page) => [records.revealedKey(page)]);

/** Adds tokens to the list. Their pages must have been loaded. */
export function* addRevealed(records: Records, revealed: Iterable<string>, ttlMs: number): Steps<void> {
  const added = new Map<string | undefined, string[]>();
  for (const token of revealed) {
    const page = pageOf(token);
    if (!added.has(page)) added.set(page, []);
    added.get(page)?.push(token);
    if (shouldYield()) yield;
  }
  const newPages: string[] = [];
  for (const [page, more] of added) {
    const listed = read(records, page);
    const tokens = [...new Set([...listed.tokens, ...more])];
    if (tokens.length === listed.tokens.length) continue;
    records.set(records.revealedKey(page), { ...listed, tokens }, ttlMs);
    if (page !== undefined && listed.tokens.length === 0) newPages.push(page);
  }
  if (newPages.length === 0) return;
  yield* load(records, [undefined]);
  namePages(records, newPages, ttlMs);
}

function namePages(records: Records, more: readonly string[], ttlMs: number): void {
  const first = read(records);
  records.set(
    records.revealedKey(),
    { ...first, pages: [...new Set([...(first.pages ?? []), ...more])] },
    ttlMs,
  );
}

/** Gives the first page, and the pages of these tokens, a full lifetime. They must have been loaded. */
export function renewRevealed(records: Records, renewed: readonly { token: string }[], ttlMs: number): void {
  const others: string[] = [];
  for (const page of new Set([undefined, ...renewed.map(({ token }) => pageOf(token))])) {
    const listed = records.get<Revealed>(records.revealedKey(page));
    if (listed) records.set(records.revealedKey(page), listed, ttlMs);
    if (listed && page !== undefined) others.push(page);
  }
  // The first page may have expired before these did.
  if (others.length > 0) namePages(records, others, ttlMs);
}

/** All the tokens on the list. */
export function* readRevealed(records: Records): Steps<string[]> {
  yield* load(records, [undefined]);
  const { tokens, pages = [] } = read(records);
  yield* load(records, pages);
  return [...tokens, ...pages.flatMap((page) => read(records, page).tokens)];
}
