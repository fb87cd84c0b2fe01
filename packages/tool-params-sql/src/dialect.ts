import type { MaybePromise } from "@baluster/core";

export interface Name {
  readonly schema?: string | undefined;
  readonly name: string;
}

/** What the caller's options allow, besides a dialect's own functions. */
export interface Policy {
  /** Undefined if every table may be read. */
  readonly listsTable: ((table: Name) => boolean) | undefined;
  /** The `tables` option as it was written. */
  readonly tables: readonly string[] | undefined;
  readonly listsFunction: (called: Name) => boolean;
}

export interface Dialect {
  /** Why the text is refused, if it is. */
  check(sql: string, policy: Policy): MaybePromise<string | undefined>;
}

// A parser's own message is never used, since it quotes the query.
export const PROBLEMS = {
  syntax: "must be valid SQL",
  count: "must be exactly one statement",
  write: "must be a SELECT that writes nothing",
  into: "must not have an INTO clause",
  lock: "must not lock rows",
  function: "must call only functions that are on the list of allowed functions",
  table: "must read only tables that are on the list of allowed tables",
} as const;

export const tableProblem = ({ listsTable }: Policy, table: Name): string | undefined =>
  !listsTable || listsTable(table) ? undefined : PROBLEMS.table;

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** SQLite ignores the case of ASCII letters only. */
export const asciiLower = (name: string): string => name.replace(/[A-Z]+/g, (run) => run.toLowerCase());
