import ts from "@typescript/typescript6";

/**
 * @param {import("@typescript/typescript6").Node} node
 * @returns {import("@typescript/typescript6").StringLiteral[]}
 */
function specifiersIn(node) {
  if (!ts.isStringLiteral(node)) return node.getChildren().flatMap(specifiersIn);
  const { parent } = node;
  const namesModule =
    ts.isImportDeclaration(parent) ||
    ts.isExportDeclaration(parent) ||
    (ts.isImportTypeNode(parent.parent) && parent.parent.argument === parent) ||
    (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword);
  return namesModule ? [node] : [];
}

/**
 * The strings that name a module, in order, with their quotes. The same text in a message or a comment is not one.
 * @param {string} code
 * @param {string} fileName Its extension tells the language.
 */
export const importsOf = (code, fileName) =>
  specifiersIn(ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest, true)).map((node) => ({
    specifier: node.text,
    start: node.getStart(),
    end: node.end,
  }));

/**
 * The package that an import specifier belongs to.
 * @param {string} specifier
 */
export const packageOf = (specifier) => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
