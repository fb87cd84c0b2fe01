/** A string that can be reached from a value, and the way to it. */
export interface Reached {
  readonly path: string;
  readonly text: string;
}

const isByte = (item: unknown) => Number.isInteger(item) && Number(item) >= 0 && Number(item) < 256;

/** What a value holds, in whatever way a caller could read it without consuming anything. */
function* childrenOf(value: object): Generator<[key: string, child: unknown]> {
  if (value instanceof Response) return yield ["headers", value.headers];
  if (value instanceof Map || value instanceof Set || value instanceof Headers) {
    for (const entry of value) yield ["", entry];
    return;
  }
  if (value instanceof Uint8Array || (Array.isArray(value) && value.length > 0 && value.every(isByte))) {
    return yield ["", new TextDecoder().decode(Uint8Array.from(value))];
  }
  if (ArrayBuffer.isView(value) || value instanceof ReadableStream || value instanceof Promise) return;
  for (const key of Reflect.ownKeys(value)) {
    const { get, enumerable } = Reflect.getOwnPropertyDescriptor(value, key) ?? {};
    // A hidden getter may start work, such as reading a stream.
    if (get && !enumerable) continue;
    try {
      const child: unknown = Reflect.get(value, key);
      if (child instanceof Promise) child.catch(() => {});
      yield [Array.isArray(value) ? "" : String(key), child];
    } catch {
      // What a getter refuses to give, the caller cannot reach either.
    }
  }
}

/** Every string in a value, including hidden properties, collections, errors' causes and bytes. */
export function reach(root: unknown, name: string): Reached[] {
  const found: Reached[] = [];
  const seen = new Set<object>();
  const queue: [path: string, value: unknown][] = [[name, root]];
  for (const [path, value] of queue) {
    if (typeof value === "string") found.push({ path, text: value });
    if (typeof value !== "object" || value === null || seen.has(value)) continue;
    seen.add(value);
    for (const [key, child] of childrenOf(value)) queue.push([key ? `${path}.${key}` : path, child]);
  }
  return found;
}

/** The paths at which a pattern is found. The strings of one path are joined, since a value may leak in pieces. */
export function pathsHolding(reached: readonly Reached[], pattern: RegExp): string[] {
  const byPath = new Map<string, string[]>();
  for (const { path, text } of reached) {
    if (!byPath.get(path)?.push(text)) byPath.set(path, [text]);
  }
  return [...byPath]
    .filter(([, texts]) => [...texts, texts.join("")].some((text) => pattern.test(text)))
    .map(([path]) => path);
}
