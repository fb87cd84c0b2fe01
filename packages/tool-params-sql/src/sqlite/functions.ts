import { wordSet } from "../dialect.js";

const FAMILIES = {
  aggregates: `
    avg count group_concat max median min percentile percentile_cont percentile_disc string_agg sum total`,
  windows: `
    cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number`,
  numbers: `
    abs acos acosh asin asinh atan atan2 atanh ceil ceiling cos cosh degrees exp floor ln log log10 log2 mod
    pi pow power radians random round sign sin sinh sqrt tan tanh trunc`,
  text: `
    char concat concat_ws format glob hex instr length like lower ltrim octet_length printf quote randomblob
    replace rtrim soundex substr substring trim unhex unicode unistr unistr_quote upper zeroblob`,
  time: "date datetime julianday strftime time timediff unixepoch",
  json: `
    json json_array json_array_length json_error_position json_extract json_group_array json_group_object
    json_insert json_object json_patch json_pretty json_quote json_remove json_replace json_set json_type
    json_valid jsonb jsonb_array jsonb_extract jsonb_group_array jsonb_group_object jsonb_insert jsonb_object
    jsonb_patch jsonb_remove jsonb_replace jsonb_set`,
  search: "bm25 highlight matchinfo offsets snippet",
  others: "coalesce if ifnull iif likelihood likely nullif sqlite_version typeof unlikely",
};

/** Built-in functions that change nothing, and read no table or file that an argument names. */
export const PURE_FUNCTIONS = wordSet(Object.values(FAMILIES).join(" "));

export const PURE_TABLE_FUNCTIONS = wordSet("generate_series json_each json_tree jsonb_each jsonb_tree");

/** These describe the schema, as sqlite_schema does, and so count as tables. */
export const SCHEMA_PRAGMAS = wordSet(`
  pragma_foreign_key_list pragma_index_info pragma_index_list pragma_index_xinfo pragma_table_info
  pragma_table_list pragma_table_xinfo`);

/** Table-valued functions that act, or read files. They can be written as tables, with their arguments in WHERE. */
export const IMPURE_TABLE_FUNCTION = /^(pragma_|(fsdir|sqlite_dbdata|sqlite_dbpage|zipfile)$)/;
