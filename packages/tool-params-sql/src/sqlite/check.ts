import type { AstNode, QualifiedName, Select } from "sqlite3-parser";
import { asciiLower, type Policy, PROBLEMS, tableProblem } from "../dialect.js";
import { firstProblem, Scope, type Visit } from "../walk.js";
import { IMPURE_TABLE_FUNCTION, PURE_FUNCTIONS, PURE_TABLE_FUNCTIONS, SCHEMA_PRAGMAS } from "./functions.js";
import { statementsOf } from "./parse.js";

// SQLite skips a byte-order mark as a space. The parser skips its three bytes, read as characters, instead.
const BYTE_ORDER_MARK = /\uFEFF|\xEF\xBB\xBF/;

function visitor(policy: Policy): Visit<AstNode> {
  const ctes = new Scope();
  /** The first arm of each CTE, which cannot refer to that CTE. */
  const firstArms = new Map<unknown, string>();

  /** Every CTE sees all of its WITH clause, with or without RECURSIVE. */
  function selectSteps(select: Select): unknown[] {
    const names = (select.with?.ctes ?? []).map(({ tblName, select: body }) => {
      const name = asciiLower(tblName.text);
      firstArms.set(body.select, name);
      return name;
    });
    return [ctes.enter(names), Object.values(select), ctes.leave(names)];
  }

  function sourceProblem({ dbName, objName }: QualifiedName, isCall: boolean): string | undefined {
    const source = { schema: dbName?.text, name: asciiLower(objName.text) };
    const { name } = source;
    if (!dbName && !isCall && ctes.count(name) > 0) return undefined;
    if (SCHEMA_PRAGMAS.has(name) || !(isCall || IMPURE_TABLE_FUNCTION.test(name))) {
      return tableProblem(policy, source);
    }
    // A full-text table is searched by calling it.
    const isListed = policy.listsFunction(source) || policy.listsTable?.(source);
    return PURE_TABLE_FUNCTIONS.has(name) || isListed ? undefined : PROBLEMS.function;
  }

  return (node) => {
    const own = firstArms.get(node);
    if (own !== undefined) return [ctes.leave([own]), Object.values(node), ctes.enter([own])];
    switch (node.type) {
      case "Select":
        return selectSteps(node);
      case "TableSelectTable":
      case "TableCallSelectTable":
        return sourceProblem(node.tblName, node.type === "TableCallSelectTable");
      case "InTableExpr":
        return sourceProblem(node.rhs, node.args !== undefined);
      case "FunctionCallExpr":
      case "FunctionCallStarExpr": {
        const name = asciiLower(node.name.name);
        return PURE_FUNCTIONS.has(name) || policy.listsFunction({ name }) ? undefined : PROBLEMS.function;
      }
      default:
        return undefined;
    }
  };
}

export function check(sql: string, policy: Policy): string | undefined {
  if (BYTE_ORDER_MARK.test(sql)) return "must not hold a byte-order mark";
  const statements = statementsOf(sql);
  if (!statements) return PROBLEMS.syntax;
  const [statement, ...more] = statements;
  if (!statement || more.length > 0) return PROBLEMS.count;
  // The grammar has no place for a write, a lock or INTO inside a SELECT.
  const query = statement.type === "ExplainStmt" ? statement.stmt : statement;
  return query.type === "SelectStmt" ? firstProblem(query, visitor(policy)) : PROBLEMS.write;
}
