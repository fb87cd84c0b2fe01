// A package's public types as text: what it exports, and all of its own that those refer to. Comments and the
// names of files are left out, so that only a change to the types shows.
import { isAbsolute, join, relative } from "node:path";
import ts from "@typescript/typescript6";
import { entriesOf, type Package } from "../lib/workspace.mjs";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const statementOf = (node: ts.Node) =>
  ts.findAncestor(node, ({ parent }) => parent && ts.isSourceFile(parent));

function print(statement: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile())
    .replace(/^(export )?(declare )?/, "")
    .replace(/import\("\.[^"]*"\)\./g, "");
}

/** As `import { name } from "other"`, if the declaration takes a name from another package. */
function foreignImport(declaration: ts.Declaration): string | undefined {
  const statement = statementOf(declaration);
  if (!statement || !(ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)))
    return undefined;
  const from = statement.moduleSpecifier?.getText();
  if (!from || from.startsWith('".')) return undefined;
  const name = declaration.getText().replace(/^type /, "");
  const braced = ts.isImportSpecifier(declaration) || ts.isExportSpecifier(declaration);
  return `import ${braced ? `{ ${name} }` : name} from ${from};`;
}

export function publicTypes(found: Package): string {
  const entries = entriesOf(found).map(({ specifier, types }) => ({
    specifier,
    file: join(found.directory, types),
  }));
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const host = ts.createCompilerHost(options, true);
  // Other packages stay unread: their types are theirs to keep, and a framework's take seconds to load.
  const { getSourceFile } = host;
  const isOwn = (file: string) => {
    const path = relative(join(found.directory, "dist"), file);
    return !path.startsWith("..") && !isAbsolute(path);
  };
  host.getSourceFile = (file, ...rest) => (isOwn(file) ? getSourceFile(file, ...rest) : undefined);
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
    host,
  );
  const checker = program.getTypeChecker();

  const imports = new Set<string>();
  const statements = new Set<ts.Node>();

  function follow(symbol: ts.Symbol | undefined): void {
    for (const declaration of symbol?.declarations ?? []) {
      const line = foreignImport(declaration);
      const statement = statementOf(declaration);
      if (line) imports.add(line);
      else if (symbol && symbol.flags & ts.SymbolFlags.Alias)
        follow(checker.getImmediateAliasedSymbol(symbol));
      else if (statement && !statements.has(statement)) {
        statements.add(statement);
        visit(statement);
      }
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node)) follow(checker.getSymbolAtLocation(node));
    ts.forEachChild(node, visit);
  }

  function describeExport(symbol: ts.Symbol): string {
    const declaration = symbol.declarations?.[0];
    const typeOnly = declaration && ts.isTypeOnlyImportOrExportDeclaration(declaration);
    const original = declaration && ts.isExportSpecifier(declaration) && declaration.propertyName?.text;
    return `  ${typeOnly ? "type " : ""}${original ? `${original} as ` : ""}${symbol.name}`;
  }

  const lists = entries.map(({ specifier, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is not built`);
    const exported = checker.getExportsOfModule(module);
    exported.forEach(follow);
    return `${specifier} exports\n${exported.map(describeExport).sort().join("\n")}`;
  });

  const nameIn = (text: string) => /(\w+)\s*(?:[<({:=;]|extends)/.exec(text)?.[1] ?? "";
  // The sort is stable, so overloads keep their order, which matters.
  const declarations = Array.from(statements, print).sort((a, b) => nameIn(a).localeCompare(nameIn(b), "en"));
  return `${[...lists, [...imports].sort().join("\n"), ...declarations].filter(Boolean).join("\n\n")}\n`;
}
