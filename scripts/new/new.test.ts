import { expect, test } from "vitest";
import { GUARD_KINDS, planGuard, planStandaloneGuard } from "./guard.ts";
import { fill, readName } from "./names.ts";
import { applyEdit, packageTemplates, planContribution } from "./package-templates.ts";

const PLACEHOLDER = /__[a-zA-Z_]+__(?! \*\/)/;

test("fills in each form of a name", () => {
  expect(fill("__kebab__ __camel__ __Pascal__ __UPPER__", readName("sha-256-id"))).toBe(
    "sha-256-id sha256Id Sha256Id SHA_256_ID",
  );
});

test.for(["", "Order", "order_id", "order id", "-a", "a-", "a--b", "1a", "../a", "é", "a\n", "a".repeat(41)])(
  "refuses the name %j",
  (name) => expect(() => readName(name)).toThrow("not a valid name"),
);

test.for(["class", "default", "await"])("refuses the reserved word %s", (name) => {
  expect(() => readName(name)).toThrow("reserved");
});

test.for(["block", "create-runner", "conformance", "examples", "find", "z"])(
  "refuses %s, which the guard's own code or core already names",
  (name) => expect(() => planGuard("text", readName(name))).toThrow("is taken"),
);

test("refuses an unknown kind of guard", () => {
  expect(() => planGuard("constructor", readName("order-id"))).toThrow("--kind must be one of");
});

test.for(Object.keys(GUARD_KINDS))("a %s guard keeps placeholders in its own template only", (kind) => {
  const name = readName("order-id");
  const files = [planGuard(kind, name), planStandaloneGuard(kind, name)].flatMap(Object.entries);
  const unfilled = files.filter(([path, text]) => PLACEHOLDER.test(path + text)).map(([path]) => path);
  expect(unfilled).toEqual([
    "template/src/presets/__kebab__.test.ts",
    "template/src/presets/__kebab__.ts",
    "template/template.json",
  ]);
});

test.for(packageTemplates())("the $kind template fits its package, and has a test", (template) => {
  const files = planContribution(template, readName("not-yet-taken"));
  expect(Object.keys(files).some((path) => path.endsWith(".test.ts"))).toBe(true);
  expect(JSON.stringify(files)).not.toMatch(/__(kebab|camel|Pascal|UPPER)__/);
});

test("an edit goes above its line, or at the end", () => {
  const text = "const a = b[0];\r\nconst all = [\r\n];\r\n";
  const edit = { file: "list.ts", insert: "new" };
  expect(applyEdit(text, { ...edit, before: "];" })).toBe("const a = b[0];\nconst all = [\nnew\n];\n");
  expect(applyEdit(text, { ...edit, before: "const all" })).toBe("const a = b[0];\nnew\nconst all = [\n];\n");
  expect(applyEdit(text, edit)).toBe("const a = b[0];\nconst all = [\n];\nnew\n");
  expect(() => applyEdit(text, { ...edit, before: "gone" })).toThrow("list.ts has no line");
});
