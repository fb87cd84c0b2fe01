import { parserDefs, type Stmt, type Token, tokenName, withOptions } from "sqlite3-parser";

const { parse, tokenize } = withOptions({ digitSeparator: "_" });

const NAME_KINDS = ["ID", "STRING", "JOIN_KW", "WINDOW", "OVER"];

const kindOf = (token: Token | undefined): string => (token && tokenName(token.type)) ?? "";

/** Most keywords can serve as names too, and fall back to ID. */
const isName = (token: Token | undefined): boolean =>
  NAME_KINDS.includes(kindOf(token)) || Boolean(token && parserDefs.tables.yyFallback?.[token.type]);

/** SQLite's tokenizer takes three words as keywords only between certain neighbours. The library's always does. */
function isMistakenForKeyword(tokens: readonly Token[], at: number): boolean {
  const kind = (step: number) => kindOf(tokens[at + step]);
  switch (kind(0)) {
    case "WINDOW":
      return !(isName(tokens[at + 1]) && kind(2) === "AS");
    case "OVER":
      return !(kind(-1) === "RP" && (kind(1) === "LP" || isName(tokens[at + 1])));
    case "FILTER":
      return !(kind(-1) === "RP" && kind(1) === "LP");
    default:
      return false;
  }
}

function withNamesQuoted(sql: string): string {
  const tokens = [...tokenize(sql)];
  let quoted = "";
  let copied = 0;
  for (const [at, { text, span }] of tokens.entries()) {
    if (!isMistakenForKeyword(tokens, at)) continue;
    quoted += `${sql.slice(copied, span.offset)}[${text}]`;
    copied = span.offset + span.length;
  }
  return quoted + sql.slice(copied);
}

/** Undefined if the text is not valid SQL. */
export function statementsOf(sql: string): readonly Stmt[] | undefined {
  try {
    const parsed = parse(withNamesQuoted(sql));
    return parsed.status === "ok" ? parsed.root.cmds : undefined;
  } catch {
    // The query's author can cause an error, so `failOpen` must not forgive it.
    return undefined;
  }
}
