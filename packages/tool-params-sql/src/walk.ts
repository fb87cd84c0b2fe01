/** Gives a problem to end the walk, a list to visit in place of the node's children, or nothing to visit them. */
export type Visit<Node> = (node: Node) => string | readonly unknown[] | undefined;

/**
 * The first problem in a syntax tree. Every object in it is visited, whatever its kind, so nothing can hide in
 * a clause that we did not think of. A function among the children is called when its turn comes.
 */
export function firstProblem<Node>(root: unknown, visit: Visit<Node>): string | undefined {
  // A stack of our own, since a long chain of operators is as deep as it is long.
  const pending = [root];
  while (pending.length > 0) {
    const item = pending.pop();
    if (typeof item === "function") item();
    if (typeof item !== "object" || item === null) continue;
    const outcome = Array.isArray(item) ? item : (visit(item as Node) ?? Object.values(item));
    if (typeof outcome === "string") return outcome;
    for (const child of outcome.toReversed()) pending.push(child);
  }
  return undefined;
}

/** The names that are visible at the walk's current place. `enter` and `leave` make steps for the walk. */
export class Scope {
  readonly #counts = new Map<string, number>();

  /** How many declarations of the name are visible. */
  count(name: string): number {
    return this.#counts.get(name) ?? 0;
  }

  enter(names: readonly string[]): () => void {
    return () => this.#add(names, 1);
  }

  leave(names: readonly string[]): () => void {
    return () => this.#add(names, -1);
  }

  #add(names: readonly string[], change: number): void {
    for (const name of names) this.#counts.set(name, this.count(name) + change);
  }
}
