import type { A_Indirection, ColumnRef, FuncCall, Node, RangeVar, SelectStmt, WithClause } from "libpg-query";
import { loadModule, parse } from "libpg-query";
import { type Name, type Policy, PROBLEMS, tableProblem } from "../dialect.js";
import { firstProblem, Scope, type Visit } from "../walk.js";
import { catalogueTest } from "./catalogue.js";
import { columnKey, functionSources } from "./function-sources.js";
import { PURE_FUNCTIONS } from "./functions.js";
import { identifiers, qualifiedName } from "./names.js";

/** Not every node is wrapped in its kind's name (the arms of a UNION are not), so we know them by their fields. */
type Fields = SelectStmt & RangeVar & FuncCall & A_Indirection & ColumnRef;

const FIELD_AS_CALL = "must not select a field that could be a function call: name the columns in the alias";
// What json_each, json_array_elements and their kin return.
const JSON_FIELDS = ["key", "value"];

// The scanner reads a run of these afresh for each token in it, which takes quadratic time.
const OPERATOR_RUN = /[-+*/<>=~!@#%^&|`?]+/g;
const MAX_OPERATOR_RUN = 500;

const isOtherStatement = (key: string): boolean => key.endsWith("Stmt") && key !== "SelectStmt";

function visitor(policy: Policy): Visit<Fields> {
  const ctes = new Scope();
  const sources = new Scope();

  const readsCatalogue = catalogueTest(policy);

  const mayCall = ({ schema, name }: Name, args: readonly Node[] = []): boolean =>
    ((schema ?? "pg_catalog") === "pg_catalog" && (PURE_FUNCTIONS.has(name) || readsCatalogue(name, args))) ||
    policy.listsFunction({ schema, name });
  const maySelect = (name: string): boolean => JSON_FIELDS.includes(name) || mayCall({ name });

  /** A CTE sees those before it, and with RECURSIVE all of them. */
  function withSteps({ ctes: list = [], recursive }: WithClause, rest: object): unknown[] {
    const names = list.map((cte) => ("CommonTableExpr" in cte && cte.CommonTableExpr.ctename) || "");
    const definitions = recursive
      ? [ctes.enter(names), list]
      : list.map((cte, at) => [cte, ctes.enter(names.slice(at, at + 1))]);
    return [definitions, rest, ctes.leave(names)];
  }

  function fromSteps(select: SelectStmt): string | unknown[] {
    const names = functionSources(select.fromClause);
    if (!names) return "must give an alias to each expression in FROM";
    return [sources.enter(names), Object.values(select), sources.leave(names)];
  }

  function relationProblem({ catalogname, schemaname, relname = "" }: RangeVar): string | undefined {
    if (schemaname === undefined && ctes.count(relname) > 0) return undefined;
    return tableProblem(policy, qualifiedName([catalogname, schemaname, relname]));
  }

  function columnProblem({ fields }: ColumnRef): string | undefined {
    const [alias = "", column] = identifiers(fields);
    if (column === undefined || sources.count(alias) === sources.count(columnKey(alias, column)))
      return undefined;
    return maySelect(column) ? undefined : FIELD_AS_CALL;
  }

  return (node) => {
    if (Object.keys(node).some(isOtherStatement)) return PROBLEMS.write;
    if (node.intoClause) return PROBLEMS.into;
    if (node.lockingClause) return PROBLEMS.lock;
    if (node.withClause) return withSteps(node.withClause, { ...node, withClause: undefined });
    if (node.fromClause) return fromSteps(node);
    if (node.relname !== undefined) return relationProblem(node);
    if (node.funcname)
      return mayCall(qualifiedName(identifiers(node.funcname)), node.args) ? undefined : PROBLEMS.function;
    // `(x).f` is the call `f(x)`, unless `x` has such a field.
    if (node.indirection)
      return identifiers(node.indirection).every(maySelect) ? undefined : PROBLEMS.function;
    return node.fields && columnProblem(node);
  };
}

export async function check(sql: string, policy: Policy): Promise<string | undefined> {
  if (sql.match(OPERATOR_RUN)?.some((run) => run.length > MAX_OPERATOR_RUN)) {
    return `has more operator characters in a row than the limit of ${MAX_OPERATOR_RUN}`;
  }
  // Apart from the parse, so that a parser that cannot load is a failure and not a verdict on the query.
  await loadModule();
  const parsed = await parse(sql).catch(() => undefined);
  if (!parsed) return PROBLEMS.syntax;
  const [{ stmt } = {}, ...more] = parsed.stmts ?? [];
  if (!stmt || more.length > 0) return PROBLEMS.count;
  const query = "ExplainStmt" in stmt ? stmt.ExplainStmt.query : stmt;
  return query && "SelectStmt" in query ? firstProblem(query, visitor(policy)) : PROBLEMS.write;
}
