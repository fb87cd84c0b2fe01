import { isAbsolute, relative, sep } from "node:path";

/** The relative path from a folder to a path inside it: empty for the folder itself, undefined for one outside. */
export function wayFrom(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep, 1)[0] === ".." || isAbsolute(way) ? undefined : way;
}
