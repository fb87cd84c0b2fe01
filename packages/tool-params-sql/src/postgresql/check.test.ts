import { expect, test } from "vitest";
import { PROBLEMS } from "../dialect.js";
import { selectOnly } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const rule = selectOnly({
  dialect: "postgresql",
  tables: ["orders", "Leads"],
  functions: ["city", "geo.near"],
});

test.each([
  "TABLE orders",
  'SELECT * FROM "Leads"',
  "EXPLAIN (ANALYZE, FORMAT JSON) SELECT 1",
  "SELECT $a$ ; DELETE $a$, E'\\'; DELETE', $1 /* /* nested */ ; DELETE */",
  "SELECT extract(year FROM d), trim(both 'x' FROM a), substring(a FROM 1 FOR 2), position('a' IN a) FROM orders",
  "SELECT d AT TIME ZONE 'UTC', a SIMILAR TO 'b', (d, d) OVERLAPS (d, d), a IS NORMALIZED FROM orders",
  "SELECT coalesce(a, 0), nullif(a, 0), greatest(a, 1), current_date, pg_catalog.lower(a), geo.near(a) FROM orders",
  "SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY a), grouping(b) FROM orders GROUP BY ROLLUP (b)",
  "SELECT tags[1], (tags)[1:2], (address).city, (o).*, (jsonb_each(meta)).key FROM orders o TABLESAMPLE system (1)",
  "SELECT e.value, t.t, g.n, r.a FROM orders, jsonb_array_elements(meta) e, unnest(tags) t, generate_series(1, 2) g(n), jsonb_to_record(meta) r(a int)",
  "SELECT t.ordinality FROM unnest(ARRAY[1]) WITH ORDINALITY t",
  "WITH d AS (SELECT d::date AS day FROM generate_series(now(), now(), '1 day') d) SELECT d.day FROM d",
  "WITH orders AS (SELECT * FROM orders) SELECT * FROM orders",
  "WITH RECURSIVE a AS (SELECT * FROM b), b AS (SELECT 1) SELECT * FROM a",
])("allows %s", async (sql) => {
  expect(await verdict(rule, sql)).toBe("allow");
});

test.each([
  ["COPY (SELECT 1) TO STDOUT", PROBLEMS.write],
  ["DO $$ BEGIN END $$", PROBLEMS.write],
  ["SET ROLE admin", PROBLEMS.write],
  ["EXPLAIN ANALYZE EXECUTE plan", PROBLEMS.write],
  ["DECLARE c CURSOR FOR SELECT 1", PROBLEMS.write],
  ["SELECT 1 UNION (WITH a AS (INSERT INTO orders DEFAULT VALUES RETURNING 1) TABLE a)", PROBLEMS.write],
  ["WITH a AS (MERGE INTO orders USING orders b ON true WHEN MATCHED THEN DELETE) SELECT 1", PROBLEMS.write],
  ["SELECT 1 INTO TEMP a UNION SELECT 2", PROBLEMS.into],
  ["EXPLAIN ANALYZE WITH a AS (SELECT 1) SELECT 1 INTO b", PROBLEMS.into],
  ["SELECT * FROM (SELECT * FROM orders FOR KEY SHARE) s", PROBLEMS.lock],
  ["(SELECT * FROM orders FOR NO KEY UPDATE) UNION SELECT 1", PROBLEMS.lock],
  ["SELECT 1 -- a\r; SELECT 2", PROBLEMS.count],
  ["SELECT * FROM Leads", PROBLEMS.table],
  ["SELECT * FROM db.public.orders", PROBLEMS.table],
  ["WITH a AS (SELECT * FROM b), b AS (SELECT 1) SELECT * FROM a", PROBLEMS.table],
  ['WITH "A" AS (SELECT 1) SELECT * FROM A', PROBLEMS.table],
  ["(WITH a AS (SELECT 1) TABLE a) UNION TABLE a", PROBLEMS.table],
])("refuses %s", async (sql, problem) => {
  expect(await verdict(rule, sql)).toBe(problem);
});

test.each([
  ...["pg_sleep(1)", "pg_catalog.setval('s', 1)", "set_config('a', 'b', true)", "pg_advisory_lock(1)"],
  ...["query_to_xml('', true, true, '')", "ts_stat('')", "lo_unlink(1)", "public.lower('a')", "near(1)"],
  ...[
    '"LOWER"(1)',
    "* FROM ROWS FROM (unnest(a), pg_sleep(1))",
    "(1).pg_sleep",
    "(id).abs.pg_sleep FROM orders",
  ],
])("refuses SELECT %s", async (rest) => {
  expect(await verdict(rule, `SELECT ${rest}`)).toBe(PROBLEMS.function);
});

test.each([
  "SELECT t.pg_sleep FROM abs(1) t",
  "SELECT abs.pg_sleep FROM orders JOIN abs(1) ON true",
  "SELECT (SELECT t.pg_sleep) FROM generate_series(1, 2) t(n)",
  "SELECT pg_sleep.pg_sleep FROM generate_series(1, 2) pg_sleep(n)",
  "SELECT nextval.nextval FROM jsonb_array_elements_text('[]') nextval",
  "SELECT (SELECT 1 FROM abs(1) t(pg_sleep), abs(t.pg_sleep) u) FROM abs(1) t",
])("refuses a call written as a column: %s", async (sql) => {
  expect(await verdict(rule, sql)).toContain("could be a function call");
});

test("refuses an expression in FROM whose name it cannot tell", async () => {
  expect(await verdict(rule, "SELECT int4.pg_sleep FROM CAST(1 AS int)")).toContain("alias");
});

test("works again after a query too deep for the parser", async () => {
  expect(await verdict(rule, `SELECT ${"1+".repeat(49_000)}1`)).toBe(PROBLEMS.syntax);
  expect(await verdict(rule, "SELECT 1")).toBe("allow");
});

test("a ruled line in a comment passes, but not a run of operators that would slow the scanner", async () => {
  expect(await verdict(rule, `/${"*".repeat(200)}/ SELECT 1 ${"-".repeat(500)}`)).toBe("allow");
  for (const unit of ["/*", "+", "+-"]) {
    expect(await verdict(rule, `SELECT ${unit.repeat(501)}1`)).toContain("limit of 500");
  }
});
