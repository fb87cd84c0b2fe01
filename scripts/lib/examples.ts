// The manual's examples, made ready to run against installed packages.
import { transformSync } from "esbuild";
import { codeBlocks } from "../docs/code-blocks.ts";
import { importsOf } from "./imports.mjs";

/** A runnable code block from the manual. */
export interface Example {
  readonly place: string;
  /** A JavaScript module. */
  readonly code: string;
  readonly imports: readonly string[];
  readonly prints: readonly string[];
}

/** The examples on a page that run and say what they print. */
export const examplesOn = (page: string): Example[] =>
  codeBlocks(page)
    .filter(({ runs, prints }) => runs && prints.length > 0)
    .map(({ place, code: source, prints }) => {
      const { code } = transformSync(source, { loader: "ts", target: "es2023" });
      return {
        place,
        code,
        prints,
        imports: importsOf(code, "example.js").map(({ specifier }) => specifier),
      };
    });

/** How the manual shows a printed value: whole, and on one line. */
export const INSPECT = { breakLength: Infinity, compact: true, depth: null };
