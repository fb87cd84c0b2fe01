// https://www.postgresql.org/docs/15/functions-info.html and functions-admin.html
// Left out: functions that read the server's files (pg_read_file, pg_ls_dir, pg_current_logfile, pg_control_*),
// signal, lock, reset, use up a transaction id (txid_current), or show other sessions' queries.
import type { Node } from "libpg-query";
import { asciiLower, type Policy, wordSet } from "../dialect.js";
import { identifiers, qualifiedName } from "./names.js";

/** These tell nothing about any one table. */
const ABOUT_SERVER = wordSet(`
  acldefault aclexplode current_query inet_client_addr inet_client_port inet_server_addr inet_server_port
  makeaclitem mxid_age pg_backend_pid pg_blocking_pids pg_char_to_encoding pg_column_compression pg_conf_load_time
  pg_current_snapshot pg_current_wal_flush_lsn pg_current_wal_insert_lsn pg_current_wal_lsn
  pg_current_xact_id_if_assigned pg_database_size pg_encoding_to_char pg_get_keywords
  pg_get_wal_replay_pause_state pg_is_in_recovery pg_is_other_temp_schema pg_is_wal_replay_paused
  pg_jit_available pg_last_committed_xact pg_last_wal_receive_lsn pg_last_wal_replay_lsn
  pg_last_xact_replay_timestamp pg_listening_channels pg_my_temp_schema pg_notification_queue_usage
  pg_options_to_table pg_postmaster_start_time pg_safe_snapshot_blocking_pids pg_settings_get_flags
  pg_snapshot_xip pg_snapshot_xmax pg_snapshot_xmin pg_stat_get_snapshot_timestamp pg_tablespace_size
  pg_trigger_depth pg_visible_in_snapshot pg_wal_lsn_diff pg_walfile_name pg_walfile_name_offset
  pg_xact_commit_timestamp pg_xact_status txid_current_if_assigned txid_current_snapshot txid_snapshot_xip
  txid_snapshot_xmax txid_snapshot_xmin txid_status txid_visible_in_snapshot`);

/** These describe the object that an argument names, and show none of its rows. */
const ABOUT_OBJECT = wordSet(`
  col_description has_any_column_privilege has_column_privilege has_database_privilege
  has_foreign_data_wrapper_privilege has_function_privilege has_language_privilege has_parameter_privilege
  has_schema_privilege has_sequence_privilege has_server_privilege has_table_privilege has_tablespace_privilege
  has_type_privilege obj_description oidvectortypes pg_collation_actual_version pg_collation_is_visible
  pg_column_is_updatable pg_conversion_is_visible pg_database_collation_actual_version pg_describe_object
  pg_filenode_relation pg_function_is_visible pg_get_catalog_foreign_keys pg_get_constraintdef pg_get_expr
  pg_get_function_arguments pg_get_function_identity_arguments pg_get_function_result pg_get_functiondef
  pg_get_indexdef pg_get_partition_constraintdef pg_get_partkeydef pg_get_ruledef pg_get_serial_sequence
  pg_get_statisticsobjdef pg_get_statisticsobjdef_columns pg_get_triggerdef pg_get_userbyid pg_get_viewdef
  pg_has_role pg_identify_object pg_identify_object_as_address pg_index_column_has_property
  pg_index_has_property pg_indexam_has_property pg_indexes_size pg_opclass_is_visible pg_operator_is_visible
  pg_opfamily_is_visible pg_partition_ancestors pg_partition_root pg_partition_tree pg_relation_filenode
  pg_relation_filepath pg_relation_is_publishable pg_relation_is_updatable pg_relation_size
  pg_stat_get_blocks_fetched pg_stat_get_blocks_hit pg_stat_get_dead_tuples pg_stat_get_last_analyze_time
  pg_stat_get_last_autoanalyze_time pg_stat_get_last_autovacuum_time pg_stat_get_last_vacuum_time
  pg_stat_get_live_tuples pg_stat_get_numscans pg_stat_get_tuples_deleted pg_stat_get_tuples_inserted
  pg_stat_get_tuples_updated pg_statistics_obj_is_visible pg_table_is_visible pg_table_size
  pg_tablespace_databases pg_tablespace_location pg_total_relation_size pg_ts_config_is_visible
  pg_ts_dict_is_visible pg_ts_parser_is_visible pg_ts_template_is_visible pg_type_is_visible
  row_security_active shobj_description to_regclass to_regcollation to_regnamespace to_regoper to_regoperator
  to_regproc to_regprocedure to_regrole to_regtype`);

const SYSTEM_CATALOGUE = /^(?:pg_catalog\.|information_schema\.|pg_\w+$)/;

/** The text of a string constant, bare or cast to `regclass`. */
function constantText(node: Node | undefined): string | undefined {
  if (node && "A_Const" in node) return node.A_Const.sval?.sval;
  if (!node || !("TypeCast" in node)) return undefined;
  const { arg, typeName } = node.TypeCast;
  return identifiers(typeName?.names).join() === "regclass" && arg && "A_Const" in arg
    ? constantText(arg)
    : undefined;
}

/** Makes the test of whether a call to a built-in function only reads what the policy lets a query see. */
export function catalogueTest({
  tables,
  listsTable,
}: Policy): (name: string, args: readonly Node[]) => boolean {
  const lists = (pattern: RegExp) => tables?.some((table) => pattern.test(table)) ?? true;
  const seesCatalogue = lists(SYSTEM_CATALOGUE);
  const seesSettings = lists(/^(?:pg_catalog\.)?pg_settings$/);

  return (name, [first]) => {
    const text = constantText(first) ?? "";
    // A name with a dot is an application's own setting. It may hold a secret, and pg_settings does not show it.
    if (name === "current_setting") return seesSettings && /^\w+$/.test(text);
    if (!ABOUT_OBJECT.has(name)) return ABOUT_SERVER.has(name);
    if (seesCatalogue) return true;
    return (
      /^[a-z_]\w*(?:\.\w+)?$/i.test(text) && listsTable?.(qualifiedName(asciiLower(text).split("."))) === true
    );
  };
}
