import { type Alias, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, visit } from "yaml";
import { childOf, isMapping, type Mapping, sizeCounter } from "./data.js";
import { type Mistake, PolicyError, type Position } from "./error.js";
import { documentOf, slipIn } from "./syntax.js";
import { textOf } from "./text.js";

export interface Parsed {
  readonly data: unknown;
  /** Where a mistake is. For something that is missing, where its holder is. */
  positionOf(mistake: Mistake): Position;
}

type Offsets = Map<string | number, { key: number; value: number }>;

const startOf = (node: unknown): number | undefined => (node as Node | null)?.range?.[0];

/** Reads YAML or JSON into plain data, with aliases and merge keys expanded, and remembers where each value was. */
export function parse(source: string | Uint8Array, file: string): Parsed {
  const text = textOf(source, file);
  const lineCounter = new LineCounter();
  const positionAt = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const errorAt = (offset: number | undefined, problem: string) =>
    new PolicyError(problem, file, positionAt(offset));

  const document = documentOf(text, lineCounter, errorAt);

  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });

  const offsets = new WeakMap<object, Offsets>();
  const count = sizeCounter();

  function readMapping(pairs: readonly { key: unknown; value: unknown }[], depth: number): Mapping {
    const entries = new Map<string, unknown>();
    const places: Offsets = new Map();
    const bases: Mapping[] = [];
    for (const pair of pairs) {
      const key = String(read(pair.key, depth));
      const at = startOf(pair.key) ?? 0;
      if (places.has(key)) throw errorAt(at, `the key "${key}" is given twice`);
      places.set(key, { key: at, value: startOf(pair.value) ?? at });
      const value = read(pair.value, depth);
      const merged = key === "<<" && [value].flat();
      if (!merged) entries.set(key, value);
      else if (merged.every(isMapping)) bases.push(...merged);
      else throw errorAt(at, '"<<" takes a mapping, or a list of mappings');
    }
    for (const base of bases) {
      for (const [key, place] of offsets.get(base) ?? []) {
        if (places.has(key)) continue;
        places.set(key, place);
        entries.set(String(key), base[key]);
      }
    }
    const mapping = Object.fromEntries(entries);
    offsets.set(mapping, places);
    return mapping;
  }

  function read(node: unknown, depth: number): unknown {
    const excess = count(isScalar(node) ? node.value : undefined, depth);
    if (excess) throw errorAt(startOf(node), excess);
    if (isAlias(node)) {
      if (targets.get(node)) return read(targets.get(node), depth);
      throw errorAt(
        startOf(node),
        `no anchor is named "${node.source}": put text that starts with "*" in quotes`,
      );
    }
    if (isMap(node)) return readMapping(node.items, depth + 1);
    if (isSeq(node)) {
      const list = node.items.map((item) => read(item, depth + 1));
      const starts = node.items.map((item) => startOf(item) ?? startOf(node) ?? 0);
      offsets.set(list, new Map(starts.map((at, index) => [index, { key: at, value: at }])));
      return list;
    }
    if (!isScalar(node)) return null;
    const slip = node.type === "PLAIN" && slipIn(String(node.value));
    if (slip) throw errorAt(startOf(node), slip);
    return node.value;
  }

  const data = read(document.contents, 0);
  return {
    data,
    positionOf({ path, part }) {
      let offset = startOf(document.contents);
      let value = data;
      for (const [index, step] of path.entries()) {
        const place = offsets.get(Object(value))?.get(step);
        if (!place) break;
        value = childOf(value, step);
        const isScalarAtFault = index === path.length - 1 && part === "value" && typeof value !== "object";
        offset = isScalarAtFault ? place.value : place.key;
      }
      return positionAt(offset);
    },
  };
}
