// What the command knows of the catalogue: the names that a policy file may use, the package that has each, and the
// TSDoc of their options. Taking the descriptions from TSDoc keeps them in one place, and out of the guards' bundles.
import ts from "@typescript/typescript6";
import { entriesOf, SCOPE, sourceEntries } from "../lib/workspace.mjs";
import { policyPackages } from "./command-manifest.ts";

const FOLDER = "packages/cli/src/config/generated";
const HEADER =
  "// biome-ignore-all format: written by `pnpm generate` from the packages' exports and TSDoc. Do not edit.\n";

function programOf(sources: ReadonlyMap<string, string>, specifiers: readonly string[]): ts.Program {
  const options: ts.CompilerOptions = {
    module: ts.ModuleKind.NodeNext,
    strict: true,
    lib: ["lib.es5.d.ts"],
    types: [],
    paths: Object.fromEntries(Array.from(sources, ([name, file]) => [name, [file]])),
  };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  // The libraries' types take seconds to load, and no option's description is in them.
  const isLibrary = (file: string) => file.includes("/node_modules/") && !/\/lib\.[\w.]+\.d\.ts$/.test(file);
  host.getSourceFile = (file, ...rest) => (isLibrary(file) ? undefined : getSourceFile(file, ...rest));
  return ts.createProgram(
    specifiers.map((specifier) => sources.get(specifier) ?? ""),
    options,
    host,
  );
}

/** The generated files, by path. */
export function commandCatalogue(): Record<string, string> {
  const specifiers = policyPackages().flatMap((found) => entriesOf(found).map(({ specifier }) => specifier));
  const sources = new Map(sourceEntries());
  const program = programOf(sources, [...specifiers, `${SCOPE}core`]);
  const checker = program.getTypeChecker();
  const descriptions: Record<string, string> = {};

  function exportsOf(specifier: string): [name: string, symbol: ts.Symbol][] {
    const source = program.getSourceFile(sources.get(specifier) ?? "");
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${specifier} has no source`);
    return checker
      .getExportsOfModule(module)
      .map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ]);
  }

  function describe(key: string, symbol: ts.Symbol): void {
    const [paragraph] = ts.displayPartsToString(symbol.getDocumentationComment(checker)).split(/\n\s*\n/);
    if (paragraph) descriptions[key] ??= paragraph.replace(/\s+/g, " ");
  }

  function coreType(name: string): ts.Type {
    const symbol = new Map(exportsOf(`${SCOPE}core`)).get(name);
    if (!symbol) throw new Error(`core does not export ${name}`);
    return checker.getDeclaredTypeOfSymbol(symbol);
  }

  const isDeclaredIn = (symbol: ts.Symbol, pattern: RegExp) =>
    symbol.declarations?.some((declaration) => pattern.test(declaration.getSourceFile().fileName));

  /** A key has the names of options alone: unions, lists and records add nothing to it. */
  function describeOptions(
    key: string,
    type: ts.Type,
    skipped: RegExp,
    around: readonly ts.Type[] = [],
  ): void {
    if (around.includes(type) || type.getCallSignatures().length > 0) return;
    const enter = (innerKey: string, inner: ts.Type) =>
      describeOptions(innerKey, inner, skipped, [...around, type]);
    if (type.isUnionOrIntersection()) for (const member of type.types) enter(key, member);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    for (const { type: item } of checker.getIndexInfosOfType(type)) enter(key, item);
    for (const property of type.getProperties()) {
      if (isDeclaredIn(property, skipped) || !/^[a-z]/i.test(property.name)) continue;
      describe(`${key}.${property.name}`, property);
      enter(`${key}.${property.name}`, checker.getTypeOfSymbol(property));
    }
  }

  /** Ready lists and texts count, and functions that make guards, a rule or a detector. */
  function isForPolicies(type: ts.Type): boolean {
    const made = type.getCallSignatures()[0]?.getReturnType();
    if (!made) return true;
    const marks = ["contractVersion", "~standard", "segments", "findAll"];
    return (
      marks.some((mark) => made.getProperty(mark)) ||
      /(Rule|Detector|Guard\[\]|GuardList)$/.test(checker.typeToString(made))
    );
  }

  const packages = specifiers.map((specifier) => {
    const named = exportsOf(specifier).filter(
      ([, symbol]) => symbol.flags & ts.SymbolFlags.Value && isForPolicies(checker.getTypeOfSymbol(symbol)),
    );
    for (const [name, symbol] of named) {
      const type = checker.getTypeOfSymbol(symbol);
      const [options] = type.getCallSignatures()[0]?.parameters ?? [];
      describe(name, symbol);
      if (options) describeOptions(name, checker.getTypeOfSymbol(options), /node_modules|\/core\/src\//);
    }
    const names = JSON.stringify(named.map(([name]) => name).sort());
    return `  { specifier: "${specifier}", names: ${names}, load: () => import("${specifier}" as string) },\n`;
  });

  describeOptions("*", coreType("CommonOptions"), /node_modules/);
  describeOptions("$", coreType("RunnerOptions"), /node_modules|\/core\/src\/(?!runner\/)/);

  return {
    [`${FOLDER}/catalogue.ts`]:
      `${HEADER}// Each import is a literal, so that the git install can relink it. The cast spares the compiler the package.\n` +
      `export const CATALOGUE = [\n${packages.join("")}];\n`,
    [`${FOLDER}/descriptions.ts`]: `${HEADER}export const DESCRIPTIONS: Record<string, string> = ${JSON.stringify(descriptions, null, 2)};\n`,
  };
}
