import type { Node } from "libpg-query";
import type { Name } from "../dialect.js";

/** The identifiers in a list of nodes, without its stars and subscripts. */
export const identifiers = (nodes: readonly Node[] = []): string[] =>
  nodes.flatMap((node) => ("String" in node ? [node.String.sval ?? ""] : []));

/** A database's name stays part of the schema's, so that no list matches it. */
export function qualifiedName(parts: readonly (string | undefined)[]): Name {
  const [name = "", ...qualifiers] = parts.filter((part) => part !== undefined).reverse();
  return { name, schema: qualifiers.length > 0 ? qualifiers.join(".") : undefined };
}
