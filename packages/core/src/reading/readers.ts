import { LabelledValues } from "./labelled-values.js";
import { lineReader } from "./lines.js";
import { ListedRows } from "./listed-rows.js";
import type { HeaderHints, NameReader, Wanted } from "./named-value.js";
import { INSERT_SIGN, SqlInserts } from "./sql-inserts.js";
import { RULE_SIGN, Tables } from "./tables.js";

/**
 * Reads the cells of the tables in one text: CSV, TSV, Markdown, psql, pandas and SQL's INSERT.
 *
 * @param wanted A table counts if one of its headings is wanted. Default: every table whose header is not a sentence.
 * @param hints Save time on logs and prose.
 */
export const tableReader = (wanted?: Wanted, hints?: HeaderHints): NameReader =>
  lineReader(
    [new Tables(wanted, false, hints), new SqlInserts(wanted)],
    hints?.words && [...hints.words, RULE_SIGN, INSERT_SIGN],
  );

/**
 * Reads all that one text names: the cells of its tables, and the values after labels such as `Name:`,
 * `name=`, and the keys of JSON, YAML and XML.
 *
 * @param wanted Gives the values under wanted names, those nested in them, and the rest of their tables.
 */
export const fieldReader = (wanted: Wanted): NameReader =>
  lineReader([
    new Tables(wanted, true),
    new SqlInserts(wanted),
    new ListedRows(wanted),
    new LabelledValues(wanted),
  ]);
