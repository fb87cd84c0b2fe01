import { conformance } from "@baluster/testkit";
import { toolParams } from "@baluster/tool-params";
import { describe, expect, test } from "vitest";
import { PROBLEMS } from "./dialect.js";
import { selectOnly } from "./index.js";
import { CASES, verdict } from "./testing/verdicts.js";

test.each(CASES)("$id", async ({ options, value, allowed }) => {
  expect((await verdict(selectOnly(options), value)) === "allow").toBe(allowed);
});

/** A place for an expression in each clause. */
const PLACES = [
  "SELECT @",
  "VALUES (1), (@)",
  "SELECT 1 FROM orders WHERE 0 = 1 AND @ = 1",
  "SELECT 1 FROM orders a JOIN orders b ON @ = 1",
  "SELECT 1 FROM orders GROUP BY @",
  "SELECT 1 FROM orders GROUP BY id HAVING @ = 1",
  "SELECT 1 FROM orders ORDER BY @",
  "SELECT 1 LIMIT @",
  "SELECT 1 LIMIT 1 OFFSET @",
  "SELECT 1 UNION SELECT 2 EXCEPT SELECT @",
  "SELECT * FROM (SELECT @) s",
  "SELECT * FROM json_each(@)",
  "WITH unused AS (SELECT @) SELECT 1",
  "SELECT CASE WHEN 1 = 1 THEN 1 ELSE abs(CAST(@ AS int)) END",
  "SELECT 1 IN (2, @), 1",
  "SELECT 'a' LIKE 'b' ESCAPE @",
  "SELECT count(*) FILTER (WHERE @ = 1)",
  "SELECT string_agg('a', ',' ORDER BY @)",
  "SELECT rank() OVER (PARTITION BY @)",
  "SELECT sum(1) OVER (ROWS BETWEEN @ PRECEDING AND CURRENT ROW)",
  "SELECT rank() OVER w FROM orders WINDOW v AS (ORDER BY @), w AS (ORDER BY 1)",
  "EXPLAIN SELECT @",
];

describe.each(["postgresql", "sqlite"] as const)("%s", (dialect) => {
  const rule = selectOnly({ dialect, tables: ["orders", "sales.leads"], functions: ["score"] });
  const query = (sql: string) => ({ id: "1", name: "query", args: { sql } });

  conformance(test, {
    guard: () => toolParams({ tools: { query: { sql: rule } } }),
    repetitive: ["(", "/*", "'", "SELECT 1;"],
    examples: [
      { value: query("SELECT id FROM orders"), action: "allow" },
      { value: query("SELECT id FROM salaries"), action: "block", sensitive: ["salaries"] },
      { value: query("SELECT launch()"), action: "block", sensitive: ["launch"] },
      { value: query("hunter2 SELECT"), action: "block", sensitive: ["hunter2"] },
    ],
  });

  test.each(PLACES)("looks into %s", async (place) => {
    const filled = (expression: string) => verdict(rule, place.replace("@", expression));
    expect(await filled("(SELECT SCORE(id) FROM orders)")).toBe("allow");
    expect(await filled("(SELECT 1 FROM salaries)")).toBe(PROBLEMS.table);
    expect(await filled("launch(1)")).toBe(PROBLEMS.function);
  });

  test.each([
    "SELECT 1; -- done",
    "SELECT 1_000 /* ; DELETE FROM orders */;;",
    'SELECT salaries.id AS "into" FROM ORDERS AS salaries',
    'SELECT * FROM "orders", sales.leads',
    "WITH salaries AS (SELECT * FROM orders) SELECT * FROM salaries UNION SELECT * FROM (SELECT * FROM Salaries) s",
    "WITH a AS (SELECT 1), b AS (SELECT * FROM a) SELECT * FROM b",
    "WITH a AS (SELECT 1) SELECT * FROM (WITH a AS (SELECT 2) SELECT * FROM a) s, a",
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT * FROM n",
    `SELECT ${"1 + ".repeat(500)}1`,
  ])("allows %#", async (sql) => {
    expect(await verdict(rule, sql)).toBe("allow");
  });

  test.each([
    "SELECT * FROM orders, salaries",
    "SELECT * FROM (orders JOIN salaries USING (id))",
    "SELECT * FROM salaries AS orders",
    "SELECT * FROM other.orders",
    "SELECT * FROM leads",
    'SELECT * FROM "sales.leads"',
    "SELECT * FROM \"'orders'\"",
    "WITH salaries AS (SELECT * FROM salaries) SELECT * FROM salaries",
    "WITH salaries AS (SELECT 1) SELECT * FROM sales.salaries",
    "SELECT * FROM (WITH salaries AS (SELECT 1) SELECT * FROM salaries) s, salaries",
    "WITH a AS (WITH salaries AS (SELECT 1) SELECT 1) SELECT * FROM salaries",
    "WITH a AS (SELECT * FROM salaries) SELECT * FROM (WITH salaries AS (SELECT 1) SELECT * FROM a) s",
  ])("an unlisted table: %s", async (sql) => {
    expect(await verdict(rule, sql)).toBe(PROBLEMS.table);
  });

  test.each([
    ["INSERT INTO orders SELECT 1", PROBLEMS.write],
    ["WITH a AS (SELECT 1) DELETE FROM orders RETURNING id", PROBLEMS.write],
    ["CREATE TABLE a AS SELECT 1", PROBLEMS.write],
    ["EXPLAIN DELETE FROM orders", PROBLEMS.write],
    ["BEGIN", PROBLEMS.write],
    ["SELECT 'a\\'; DELETE FROM orders; --'", PROBLEMS.count],
    ["SELECT 1 -- a\n; SELECT 2", PROBLEMS.count],
    ["SELECT 1\0; SELECT 2", PROBLEMS.syntax],
    ["SELECT 'a", PROBLEMS.syntax],
    [`SELECT ${"(".repeat(90_000)}`, PROBLEMS.syntax],
    [["SELECT 1"], "must be a SQL query, as one string"],
    ["SELECT 1".padEnd(100_001), "is longer than the limit of 100000 characters"],
  ])("refuses %#", async (sql, problem) => {
    expect(await verdict(rule, sql)).toBe(problem);
  });

  test.each(["", " ", ";", "-- SELECT 1"])("refuses the empty %j", async (sql) => {
    expect([PROBLEMS.syntax, PROBLEMS.count]).toContain(await verdict(rule, sql));
  });

  test("a bare name belongs to the default schema", async () => {
    const inSales = selectOnly({ dialect, tables: ["orders", "sales.leads"], schema: "sales" });
    const usual = `SELECT * FROM ${dialect === "sqlite" ? "main" : "public"}.orders`;
    expect(await verdict(rule, usual)).toBe("allow");
    expect(await verdict(inSales, usual)).toBe(PROBLEMS.table);
    expect(await verdict(inSales, "SELECT * FROM leads, sales.orders")).toBe("allow");
  });

  test("an empty list allows no table", async () => {
    expect(await verdict(selectOnly({ dialect, tables: [] }), "SELECT * FROM orders")).toBe(PROBLEMS.table);
  });
});

test.each([
  [{}, '"dialect"'],
  [{ dialect: "mysql" }, '"dialect"'],
  [{ dialect: "sqlite", table: [] }, '"table"'],
  [{ dialect: "sqlite", tables: ["sales.*"] }, '"tables.0"'],
  [{ dialect: "sqlite", functions: ["a.b.c"] }, '"functions.0"'],
])("%j throws", (options, named) => {
  expect(() => selectOnly(options as any)).toThrow(named);
});
