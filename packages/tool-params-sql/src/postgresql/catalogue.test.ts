import { expect, test } from "vitest";
import { PROBLEMS } from "../dialect.js";
import { selectOnly } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const verdictOn = (sql: string, tables?: string[]) =>
  verdict(selectOnly({ dialect: "postgresql", tables }), sql);

test.each([
  "SELECT pid, pg_blocking_pids(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()",
  "SELECT now() - pg_postmaster_start_time(), pg_is_in_recovery(), current_setting('max_connections')",
  "SELECT pg_wal_lsn_diff(pg_current_wal_lsn(), replay_lsn) FROM pg_stat_replication",
  "SELECT pg_catalog.pg_get_userbyid(relowner), obj_description(oid) FROM pg_class WHERE pg_table_is_visible(oid)",
  "SELECT pg_get_constraintdef(oid), has_table_privilege(conrelid, 'select') FROM pg_constraint",
  "SELECT t.relid, pg_relation_size(t.relid) FROM pg_partition_tree('orders') t",
])("allows %s", async (sql) => {
  expect(await verdictOn(sql)).toBe("allow");
});

test.each([
  ...["pg_read_file('a')", "pg_ls_waldir()", "pg_stat_file('a')", "pg_current_logfile()", "pg_sleep(1)"],
  ...["pg_cancel_backend(1)", "pg_stat_reset()", "pg_switch_wal()", "pg_advisory_lock(1)", "txid_current()"],
  ...["set_config('a', 'b', true)", "current_setting('app.jwt_secret')", "current_setting('app' || '.a')"],
  ...["('app.a'::text).current_setting", "other.pg_relation_size('a')", "pg_relation_size(nextval('a'))"],
])("refuses %s", async (call) => {
  expect(await verdictOn(`SELECT ${call}`)).toBe(PROBLEMS.function);
});

test.each([
  ["pg_total_relation_size('ORDERS')", ["orders"], true],
  ["obj_description('public.orders'::regclass)", ["orders"], true],
  ["pg_database_size(current_database())", ["orders"], true],
  ["pg_get_viewdef('salaries')", ["orders"], false],
  ["pg_get_functiondef(16400)", ["orders"], false],
  ["pg_get_functiondef('orders'::regproc)", ["orders"], false],
  ["current_setting('work_mem')", ["orders", "pg_class"], false],
  ["pg_get_viewdef('salaries')", ["pg_class"], true],
  ["current_setting('work_mem')", ["pg_catalog.pg_settings"], true],
])("%s with the tables %j: %s", async (call, tables, allowed) => {
  expect(await verdictOn(`SELECT ${call}`, tables)).toBe(allowed ? "allow" : PROBLEMS.function);
});
