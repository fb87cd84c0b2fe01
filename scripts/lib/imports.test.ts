import { expect, test } from "vitest";
import { importsOf } from "./imports.mjs";

test("finds what names a module, and no other string", () => {
  const code = `import { a } from "one";
    export * from "two";
    export type B = import("three").B<"argument">;
    // import "comment";
    const c = [import("four"), 'import "message"'];`;
  const found = importsOf(code, "file.ts");
  expect(found.map(({ specifier }) => specifier)).toEqual(["one", "two", "three", "four"]);
  expect(code.slice(found[0]?.start, found[0]?.end)).toBe('"one"');
});
