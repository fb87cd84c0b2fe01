import { join, sep } from "node:path";
import picomatch from "picomatch";
import { followLinks } from "./follow-links.js";
import { wayFrom } from "./way-from.js";

const EXTENDED_GLOB = /[?*+@!]\(/;

/** Whether a glob can match below a root. A leading "!" is refused: it would deny every other path. */
export const isRelativeGlob = (glob: string): boolean =>
  glob !== "" && !/^(?:[!/\\]|~\/|[a-z]:[\\/])|(?:^|\/)\.\.(?:\/|$)|\0/i.test(glob);

/** macOS and Windows ignore case, and macOS also how an accent is encoded and some invisible characters. */
const fold = (name: string): string =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .normalize("NFC");

/** Windows opens `.env` for `.env.`, `.env ` and `.env::$DATA`. */
const onWindows = (path: string): string =>
  path
    .split(sep)
    .map((name) => /^[^:]*[^:. ]/.exec(name)?.[0] ?? name)
    .join(sep);

/** A glob as the fixed names that it starts with, and a test of the way on from there. */
function compile(glob: string): { base: string; matches: (way: string) => boolean } {
  const steps = glob.split("/").filter((step) => step !== "" && step !== ".");
  // "a/**" covers the folder itself, which could otherwise be moved or deleted whole.
  while (steps.at(-1) === "**") steps.pop();
  const firstWild = steps.findIndex((step) => /[*?[{\\]/.test(step) || EXTENDED_GLOB.test(step));
  if (firstWild < 0) return { base: steps.join("/"), matches: () => true };
  const rest = fold(steps.slice(firstWild).join("/"));
  // picomatch would read a folder named "(admin)" as a group.
  const pattern = EXTENDED_GLOB.test(rest) ? rest : rest.replace(/(?<!\\)[()|]/g, "\\$&");
  // The flag lets wildcards pass a line break in a name.
  const matches = picomatch([pattern, `${pattern}/**`], { dot: true, flags: "s", windows: false });
  return { base: steps.slice(0, firstWild).join("/"), matches: (way) => matches(way) };
}

/** Makes the test of whether any of a file's absolute paths is denied, or lies in a denied folder, in any root. */
export function denial(globs: readonly string[]) {
  const patterns = globs.map(compile);

  return async (roots: readonly string[], paths: readonly string[]): Promise<boolean> => {
    const spellings = paths.map(fold);
    for (const root of roots) {
      for (const { base, matches } of patterns) {
        // Where ".git" is a link, what it leads to is denied under its own name too.
        const named = join(root, base);
        const folders = [named, (await followLinks(named)) ?? named].map(fold);
        const ways = folders.flatMap((folder) =>
          spellings.flatMap((path) => [wayFrom(folder, path), wayFrom(onWindows(folder), onWindows(path))]),
        );
        if (ways.some((way) => way !== undefined && matches(way.replaceAll(sep, "/")))) return true;
      }
    }
    return false;
  };
}
