import { LabelledValues } from "./labelled-values.js";
import { lineReader } from "./lines.js";
import { ListedRows } from "./listed-rows.js";
import type { LineTest, NameReader, Wanted } from "./named-value.js";
import { SqlInserts } from "./sql-inserts.js";
import { Tables } from "./tables.js";

/**
 * Reads the cells of the tables in one text: CSV, TSV, Markdown, psql, pandas and SQL's INSERT.
 *
 * @param wanted A table counts if one of its headings is wanted. Default: every table whose header is not a sentence.
 * @param mayHead Saves time on logs and prose. It must pass every line that has a wanted heading.
 */
export const tableReader = (wanted?: Wanted, mayHead?: LineTest): NameReader =>
  lineReader([new Tables(wanted, false, mayHead), new SqlInserts(wanted)]);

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
