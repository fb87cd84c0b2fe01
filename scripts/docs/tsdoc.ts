// What an editor shows for each thing that a package exports.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "@typescript/typescript6";
import { filesUnder, root, sourceEntries, workspacePackages } from "../lib/workspace.mjs";
import { type CodeBlock, codeBlocksIn } from "./code-blocks.ts";

export interface Documented {
  /** The entry that exports it, as in `@baluster/core/toolkit`. */
  readonly entry: string;
  /** The export's name, and after a dot an option's. */
  readonly name: string;
  readonly summary: string;
  readonly isFunction: boolean;
  readonly hasExample: boolean;
}

function ownProgram(entries: [string, string][]): ts.Program {
  const paths = Object.fromEntries(entries.map(([name, file]) => [name, [file]]));
  const options = { module: ts.ModuleKind.NodeNext, lib: ["lib.es2023.d.ts"], types: [], paths };
  const host = ts.createCompilerHost(options);
  // A framework's types take seconds to load, and are not ours to document.
  const { getSourceFile } = host;
  host.getSourceFile = (file, ...rest) =>
    /node_modules(?!.*\/lib\.[\w.]+\.d\.ts$)/.test(file) ? undefined : getSourceFile(file, ...rest);
  const files = entries.map(([, file]) => file);
  return ts.createProgram(files, options, host);
}

/** Every export of every entry, and every option: the fields of a type whose name ends in "Options". */
export function documentedExports(): Documented[] {
  const entries = sourceEntries();
  const program = ownProgram(entries);
  const checker = program.getTypeChecker();

  const describe = (entry: string, name: string, symbol: ts.Symbol, isFunction: boolean): Documented => ({
    entry,
    name,
    summary: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    isFunction,
    hasExample: symbol
      .getJsDocTags(checker)
      .some((tag) => tag.name === "example" && ts.displayPartsToString(tag.text).includes("```ts")),
  });

  return entries.flatMap(([entry, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).flatMap((exported) => {
      const { name, flags } = exported;
      const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (!symbol.declarations) return [];
      const isFunction = checker.getTypeOfSymbol(symbol).getCallSignatures().length > 0;
      const options = name.endsWith("Options") ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
      return [
        describe(entry, name, symbol, isFunction),
        ...options.map((option) => describe(entry, `${name}.${option.name}`, option, false)),
      ];
    });
  });
}

/** The code blocks in the doc comments of the packages' source. They are type-checked, and not run. */
export function commentExamples(): CodeBlock[] {
  return workspacePackages().flatMap(({ directory }) =>
    filesUnder(join(directory, "src"))
      .filter((file) => /(?<!\.test|\.generated)\.ts$/.test(file))
      .flatMap((file) => {
        const path = join(directory, "src", file);
        const comments = readFileSync(path, "utf8").replace(/^(?: *\*(?: |$)(.*)|.*)$/gm, "$1");
        return codeBlocksIn(relative(root, path), comments).map((block) => ({ ...block, runs: false }));
      }),
  );
}
