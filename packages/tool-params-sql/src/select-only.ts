import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";
import { asciiLower, type Dialect, type Name, type Policy, PROBLEMS } from "./dialect.js";

/** The options of `selectOnly`. */
export interface SelectOnlyOptions {
  /** The database whose grammar reads the query. */
  readonly dialect: "postgresql" | "sqlite";
  /** The tables and views that may be read, as `name` or `schema.name`. Default: all. */
  readonly tables?: readonly string[];
  /** Functions to allow besides the built-in pure ones, as `name` or `schema.name`. */
  readonly functions?: readonly string[];
  /** The schema that a name without one belongs to. Default: "public", or "main" in SQLite. */
  readonly schema?: string;
}

const MAX_LENGTH = 100_000;

// Loaded on first use: PostgreSQL's parser starts its WebAssembly as soon as it is imported.
const DIALECTS = {
  postgresql: { load: () => import("./postgresql/check.js"), schema: "public", fold: (name: string) => name },
  sqlite: { load: () => import("./sqlite/check.js"), schema: "main", fold: asciiLower },
};

const name = z
  .string()
  .check(z.regex(/^[^."*]+(\.[^."*]+)?$/, "expected name or schema.name, with no quotes or *"));
const options = z.strictObject({
  dialect: z.enum(["postgresql", "sqlite"]),
  tables: z.optional(z.readonly(z.array(name))),
  functions: z.optional(z.readonly(z.array(name))),
  schema: z.optional(z.string().check(z.minLength(1, "expected a schema's name"))),
});

function nameMatcher(entries: readonly string[], defaultSchema: string, fold: (name: string) => string) {
  const keyOf = ({ schema = defaultSchema, name }: Name) => fold(`${schema}\0${name}`);
  const keys = new Set(
    entries.map((entry) => {
      const [name = "", schema] = entry.split(".").reverse();
      return keyOf({ schema, name });
    }),
  );
  return (used: Name) => keys.has(keyOf(used));
}

/**
 * A rule for `toolParams` that allows one SQL query that only reads. The query is parsed with the database's own
 * grammar, and never run.
 *
 * @example
 * ```ts
 * import { toolParams } from "@baluster/tool-params";
 * import { selectOnly } from "@baluster/tool-params-sql";
 *
 * toolParams({ tools: { query: { sql: selectOnly({ dialect: "postgresql", tables: ["orders"] }) } } });
 * ```
 */
export const selectOnly: RuleFactory<SelectOnlyOptions> = /* @__PURE__ */ defineRule({
  name: "selectOnly",
  options,
  create({ dialect, tables, functions = [], schema = DIALECTS[dialect].schema }) {
    const { load, fold } = DIALECTS[dialect];
    const policy: Policy = {
      listsTable: tables && nameMatcher(tables, schema, fold),
      tables,
      listsFunction: nameMatcher(functions, schema, fold),
    };
    let loaded: Dialect | undefined;

    return async (value) => {
      if (typeof value !== "string") return "must be a SQL query, as one string";
      if (value.length > MAX_LENGTH) return `is longer than the limit of ${MAX_LENGTH} characters`;
      // A parser stops at a NUL, and a driver might not.
      if (value.includes("\0")) return PROBLEMS.syntax;
      loaded ??= await load();
      return loaded.check(value, policy);
    };
  },
});
