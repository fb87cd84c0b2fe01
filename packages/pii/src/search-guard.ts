import {
  type Guard,
  type GuardContext,
  type GuardStream,
  type TextGuardOptions,
  textGuard,
} from "@baluster/core";
import { TableReader } from "./scan/table-reader.js";
import type { Search } from "./search.js";

export type Rewriting = Pick<TextGuardOptions, "action" | "replace" | "replaceAll">;

/** Core shows `find` only the end of a stream. This reads what has gone by, for the headers of tables. */
function streamWithTables(
  { find, stream }: Search,
  rewriting: Rewriting,
  context: GuardContext,
): GuardStream | undefined {
  const tables = new TableReader();
  let unread = "";
  const findInWindow = (window: string) => {
    tables.read(unread.slice(0, unread.length - window.length));
    unread = window;
    return find(window, { tables });
  };
  const inner = textGuard({ name: "pii", ...rewriting, stream, find: findInWindow }).stream?.(context);
  return (
    inner && {
      ...inner,
      push(chunk) {
        unread += chunk;
        return inner.push(chunk);
      },
    }
  );
}

/** The text guard of a search. */
export const searchGuard = (search: Search, rewriting: Rewriting): Guard => ({
  ...textGuard({ name: "pii", ...rewriting, find: search.find }),
  stream: (context) => streamWithTables(search, rewriting, context),
});
