// PostgreSQL reads `t.f` as the call `f(t)` when `t` has no column `f`. For a table, `t` is a row, which no
// built-in function with an effect accepts. For a function in FROM, `t` can be any number or text.
import type { Node, RangeFunction } from "libpg-query";
import { wordSet } from "../dialect.js";
import { identifiers } from "./names.js";

const RETURNS_ROWS =
  /^(jsonb?_(each(_text)?|(populate|to)_record(set)?)|aclexplode|pg_(get_keywords|options_to_table|partition_tree))$/;
const COLUMN_TAKES_ALIAS = wordSet(`
  generate_series generate_subscripts json_object_keys jsonb_object_keys jsonb_path_query regexp_matches
  regexp_split_to_table string_to_table unnest`);

export const columnKey = (alias: string, column: string): string => `${alias}\0${column}`;

function rangeFunctions(from: readonly Node[]): RangeFunction[] {
  const items: (Node | undefined)[] = [...from];
  const found: RangeFunction[] = [];
  for (const item of items) {
    if (item && "JoinExpr" in item) items.push(item.JoinExpr.larg, item.JoinExpr.rarg);
    if (item && "RangeFunction" in item) found.push(item.RangeFunction);
  }
  return found;
}

function declaredBy({
  functions = [],
  alias,
  ordinality,
  coldeflist,
}: RangeFunction): (string | undefined)[] {
  const [first] = functions;
  const call = first && "List" in first ? first.List.items?.[0] : undefined;
  const called = call && "FuncCall" in call ? identifiers(call.FuncCall.funcname).at(-1) : undefined;
  if (ordinality || coldeflist || functions.length > 1 || RETURNS_ROWS.test(called ?? "")) return [];
  const name = alias?.aliasname ?? called;
  if (name === undefined) return [undefined];
  const columns = identifiers(alias?.colnames);
  if (columns.length === 0 && COLUMN_TAKES_ALIAS.has(called ?? "")) columns.push(name);
  return [name, ...new Set(columns.map((column) => columnKey(name, column)))];
}

/**
 * The alias of each function in a FROM clause that may give plain values, and the key of each column that it
 * is sure to have. Undefined if one goes by a name that we cannot tell, as `FROM CAST(…)` does.
 */
export function functionSources(from: readonly Node[] = []): string[] | undefined {
  const names = rangeFunctions(from).flatMap(declaredBy);
  return names.every((name) => name !== undefined) ? names : undefined;
}
