/**
 * Makes a test of tool names against a name or a glob, in which `*` is any run of characters. Case counts, so use it
 * for an entry that allows or trusts a tool. For one that restricts a tool, use `anyCaseToolMatcher`.
 *
 * @example
 * ```ts
 * import { toolMatcher } from "@baluster/core/toolkit";
 *
 * toolMatcher("search_*")("search_web"); // true
 * ```
 */
export function toolMatcher(glob: string): (name: string) => boolean {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop();
  if (last === undefined) return (name) => name === glob;
  return (name) => {
    if (!name.startsWith(first)) return false;
    let at = first.length;
    for (const piece of middle) {
      at = name.indexOf(piece, at);
      if (at < 0) return false;
      at += piece.length;
    }
    return name.length - last.length >= at && name.endsWith(last);
  };
}

const withoutCase = (name: string): string => name.trim().toUpperCase().toLowerCase().replaceAll("ς", "σ");

/**
 * Like `toolMatcher`, but ignores case and surrounding white space, as some servers do when they look a tool up.
 * Use it for an entry that restricts a tool, so that a call to `Refund` cannot skip the rules for `refund`.
 *
 * @param listed The keys of all the entries. A tool that is listed under its exact name is matched exactly, so two
 * tools whose names differ only in case can have different rules.
 * @example
 * ```ts
 * import { anyCaseToolMatcher } from "@baluster/core/toolkit";
 *
 * anyCaseToolMatcher("refund")("Refund"); // true
 * anyCaseToolMatcher("refund", ["refund", "Refund"])("Refund"); // false
 * ```
 */
export function anyCaseToolMatcher(glob: string, listed: readonly string[] = []): (name: string) => boolean {
  const exactly = toolMatcher(glob);
  const loosely = toolMatcher(withoutCase(glob));
  return (name) => exactly(name) || (loosely(withoutCase(name)) && !listed.includes(name));
}
