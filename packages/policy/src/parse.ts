import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from "yaml";
import { childOf, isMapping, MAX_LENGTH, type Mapping, sizeCounter } from "./data.js";
import { type Mistake, PolicyError, type Position } from "./error.js";

export interface Parsed {
  readonly data: unknown;
  /** Where a mistake is. For something that is missing, where its holder is. */
  positionOf(mistake: Mistake): Position;
}

type Offsets = Map<string | number, { key: number; value: number }>;

const YAML_OPTIONS = {
  // Whatever a %YAML line says: YAML 1.1 reads the country code NO as false.
  schema: "core",
  resolveKnownTags: false,
  stringKeys: true,
  // The library's own check takes quadratic time.
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: "error",
} as const;

const REWORDED: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: 'a policy is one document: remove this "---"',
  NON_STRING_KEY: 'a key must be text: put one that starts with "*" in quotes',
  RESOURCE_EXHAUSTION: "the policy is nested too deeply",
};

const startOf = (node: unknown): number | undefined => (node as Node | null)?.range?.[0];

function decode(bytes: Uint8Array, file: string): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new PolicyError("not UTF-8 text, nor UTF-16 with a byte order mark: save it as UTF-8", file);
  }
}

/** Reads YAML or JSON into plain data, with aliases and merge keys expanded, and remembers where each value was. */
export function parse(source: string | Uint8Array, file: string): Parsed {
  const tooLong = () =>
    new PolicyError(`the policy is longer than the limit of ${MAX_LENGTH} characters`, file);
  if (source.length > 4 * MAX_LENGTH) throw tooLong();
  const decoded = typeof source === "string" ? source : decode(source, file);
  const text = decoded.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  if (text.length > MAX_LENGTH) throw tooLong();
  if (text.includes("\0")) {
    throw new PolicyError(
      "the text holds NUL characters, as UTF-16 does when read as UTF-8: save it as UTF-8",
      file,
    );
  }

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { ...YAML_OPTIONS, lineCounter });
  const positionAt = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const errorAt = (offset: number | undefined, problem: string) =>
    new PolicyError(problem, file, positionAt(offset));

  // A warning, such as for an unknown tag, also means that the file does not say what its author thinks.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const isGlob = fault.code === "BAD_ALIAS" && text[fault.pos[0]] === "*";
    const problem = isGlob ? 'put a glob that starts with "*" in quotes' : REWORDED[fault.code];
    throw errorAt(fault.pos[0], problem ?? fault.message);
  }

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
    // YAML would join such a comment to the key after it, and that tool's rule would never apply.
    if (node.type === "PLAIN" && /^\/[/*]/.test(String(node.value))) {
      throw errorAt(
        startOf(node),
        'a comment starts with "#", and JSON has none. If this is text, put it in quotes',
      );
    }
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
