import { expect, test } from "vitest";
import { PROBLEMS } from "../dialect.js";
import { selectOnly } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const rule = selectOnly({ dialect: "sqlite", tables: ["Orders", "docs", "kits"] });
const anyTable = selectOnly({ dialect: "sqlite" });

test.each([
  "SELECT [delete], `a;b`, ?1, :name, x'00' FROM [ORDERS], `orders`, 'orders'",
  "SELECT replace(a, 'b', 'c'), \"LOWER\"(a), iif(a, 1, 2), a ->> '$.b', a GLOB 'b*' FROM orders",
  "SELECT j.value FROM orders, json_each(orders.tags) j",
  "SELECT bm25(docs) FROM docs('refund')",
  "SELECT 1 WHERE 1 IN orders",
  "SELECT key, action, replace, filter, window, over FROM orders",
  "SELECT o.window AS over, count(*) filter FROM orders o",
  "EXPLAIN QUERY PLAN SELECT * FROM orders",
  "WITH a AS (SELECT * FROM b), b AS (SELECT 1) SELECT * FROM a",
  "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT 1 IN n",
])("allows %s", async (sql) => {
  expect(await verdict(rule, sql)).toBe("allow");
});

test.each([
  ["PRAGMA user_version = 1", PROBLEMS.write],
  ["ATTACH 'a' AS a", PROBLEMS.write],
  ["VACUUM INTO 'a'", PROBLEMS.write],
  ["REPLACE INTO orders VALUES (1)", PROBLEMS.write],
  ["SELECT 1 /* /* */ ; DELETE FROM orders; -- */", PROBLEMS.count],
  ["SELECT 1 AS `'`; DELETE FROM orders; --'", PROBLEMS.count],
  ["SELECT 1 INTO a", PROBLEMS.syntax],
  ["SELECT 1 WHERE 1 IN salaries", PROBLEMS.table],
  ["SELECT * FROM 'salaries'", PROBLEMS.table],
  ["SELECT * FROM sqlite_master", PROBLEMS.table],
  ["SELECT * FROM pragma_table_info('salaries')", PROBLEMS.table],
  ["SELECT * FROM \u212Aits", PROBLEMS.table],
  ["SELECT * FROM salaries('a')", PROBLEMS.function],
  ["SELECT 1 IN salaries('a')", PROBLEMS.function],
  ["SELECT [load_extension]('a')", PROBLEMS.function],
  ["SELECT launch(*)", PROBLEMS.function],
  ["WITH \uFEFFa AS (SELECT 1) SELECT 1", "must not hold a byte-order mark"],
  ["WITH ï»¿salaries AS (SELECT 1) SELECT * FROM salaries", "must not hold a byte-order mark"],
])("refuses %s", async (sql, problem) => {
  expect(await verdict(rule, sql)).toBe(problem);
});

test("without a list of tables, the schema can be read, but no table that acts or reads files", async () => {
  expect(await verdict(anyTable, "SELECT * FROM sqlite_master, pragma_table_info(name)")).toBe("allow");
  for (const source of ["pragma_optimize", "main.PRAGMA_optimize(1)", "fsdir WHERE path = 'a'"]) {
    expect(await verdict(anyTable, `SELECT * FROM ${source}`)).toBe(PROBLEMS.function);
  }
});
