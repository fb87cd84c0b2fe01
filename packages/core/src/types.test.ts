import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

test("deps, messages and outputs keep their types without casts, and a bare boolean is an error", () => {
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023".split(
    " ",
  );
  const file = join(import.meta.dirname, "testing", "types.ts");
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, file], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
