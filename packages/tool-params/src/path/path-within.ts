import { parse, resolve, sep } from "node:path";
import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";
import { denial, isRelativeGlob } from "./denied.js";
import { followLinks, MAX_LINKS, MAX_LOOKUPS } from "./follow-links.js";
import { wayFrom } from "./way-from.js";

/** The options of `pathWithin`. */
export interface PathWithinOptions {
  /** The allowed folders, which need not exist. A relative path starts at the first. */
  readonly roots: readonly string[];
  /** Globs from each root, such as `.git/**`, for the files and folders to refuse. Case is ignored, and `*` matches dot files. */
  readonly deny?: readonly string[];
}

const MAX_LENGTH = 4096;
// Many tools read these as a home folder or a URL, not as a relative path.
const EXPANDED_BY_TOOLS = /^(~[\w-]*([\\/]|$)|file:|[a-z][a-z\d+.-]+:\/\/)/i;

const root = z.string().check(z.regex(/^[^\0]+$/, "expected a folder's path"));
const glob = z.string().check(z.refine(isRelativeGlob, 'expected a glob from a root, such as ".git/**"'));
const options = z.strictObject({
  roots: z.readonly(z.array(root).check(z.minLength(1, "give at least one folder"))),
  deny: z.optional(z.readonly(z.array(glob))),
});

/**
 * A rule that allows a path that leads into one of the roots, or to a root itself, and is not denied. It follows
 * symbolic links, and opens no file.
 *
 * @example
 * ```ts
 * import { toolParams } from "@baluster/tool-params";
 * import { pathWithin } from "@baluster/tool-params/path";
 *
 * toolParams({ tools: { read_file: { path: pathWithin({ roots: ["/srv/project"], deny: [".env", ".git/**"] }) } } });
 * ```
 */
export const pathWithin: RuleFactory<PathWithinOptions> = /* @__PURE__ */ defineRule({
  name: "pathWithin",
  options,
  create({ roots, deny = [] }) {
    const folders = roots.map((folder) => resolve(folder));
    const [start = ""] = folders;
    const isDenied = denial(deny);

    return async (value) => {
      if (typeof value !== "string" || value === "") return "must be a path";
      if (value.length > MAX_LENGTH) return `is longer than the limit of ${MAX_LENGTH} characters`;
      if (value.includes("\0")) return "must not hold a NUL character";
      if (EXPANDED_BY_TOOLS.test(value)) return 'must be a plain path, not a URL or one that starts with "~"';

      // After a link, ".." means one thing to the system and another to a tool that tidies the path first.
      const readings = new Set([parse(value).root ? value : start + sep + value, resolve(start, value)]);
      const realFolders = (await Promise.all(folders.map((folder) => followLinks(folder)))).filter(
        (folder) => folder !== undefined,
      );
      const aliases = new Set<string>();
      for (const reading of readings) {
        const real = await followLinks(reading, (alias) => aliases.add(alias));
        if (real === undefined)
          return `must be a path that can be followed, within the limits of ${MAX_LOOKUPS} look-ups and ${MAX_LINKS} links`;
        if (!realFolders.some((folder) => wayFrom(folder, real) !== undefined)) {
          return "must be inside an allowed folder";
        }
        aliases.add(real);
      }
      return (await isDenied(realFolders, [...aliases]))
        ? "must not be a file or folder that is denied"
        : undefined;
    };
  },
});
