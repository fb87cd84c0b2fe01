import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { allows, verdict } from "../testing/verdicts.js";
import { pathWithin } from "./index.js";

const base = mkdtempSync(join(tmpdir(), "denied-"));
const root = join(base, "[a] root");
afterAll(() => rmSync(base, { recursive: true }));
for (const folder of [".git", "src", "store"]) mkdirSync(join(root, folder), { recursive: true });
for (const [link, target] of Object.entries({
  notes: ".env",
  history: ".git",
  "src/.env": "settings.txt",
  hop: "src/.env",
  vault: "store",
  code: "src",
  "../alias": "[a] root",
})) {
  symlinkSync(target, join(root, link));
}

const deny = ["**/.env*", ".git/**", "vault/", "./top.txt", "**/*.{pem,key}", "*/(admin)/**", "clés/*"];

test.each([
  ...[".env", ".env.local", "a/b/.env", ".hidden/.env", "a\nb/.env", ".env.d/x", "src/../.env", ".env/"],
  ...[".git", ".git/", ".git/.x/config", ".git/a\nb", "./.git//config", "top.txt", "a/.b.pem", "x.key/y"],
  ...["notes", "history", "history/config", "src/.env", "hop", "vault/x", "store/x", "app/(admin)/page.ts"],
  ...[".ENV", ".Git/config", "cle\u0301s/a", "CLÉS/a", "a.\u212aey", ".g\u200cit/config"],
  ...[".git./config", "top.txt ", "a.pem::$DATA", join(root, ".env"), join(base, "alias/.git")],
])("denies %j", async (path) => {
  for (const folder of [root, join(base, "alias")]) {
    expect(await verdict({ path: pathWithin({ roots: [folder], deny }) }, { path })).toBe(
      'pay: argument "path" must not be a file or folder that is denied (rule: pathWithin)',
    );
  }
});

test.each([
  ...[".", "src", "code/a.ts", "env", "src/a.env", ".gitignore", ".github/ci.yml", "src/.git/config"],
  ...["src/top.txt", "a.pem.md", "app/admin/page.ts", "clés", "vaults", "...", "a/".repeat(2000)],
])("allows %#", async (path) => {
  expect(await allows(pathWithin({ roots: [root], deny }), path)).toBe(true);
});

test("globs start at each root, and one root does not lift another's denial", async () => {
  const rule = pathWithin({ roots: [root, join(root, "src"), join(root, ".git")], deny: [".git/**"] });
  expect(await allows(rule, "src/.git/config")).toBe(false);
  expect(await allows(rule, ".git/config")).toBe(false);
});

test("names above the root do not count", async () => {
  expect(await allows(pathWithin({ roots: [join(root, ".git")], deny: ["**/.git/**"] }), "x")).toBe(true);
});

test.each(["", "!src/**", "/etc/**", "../x", "~/.ssh", "C:\\x"])("the glob %j throws", (glob) => {
  expect(() => pathWithin({ roots: [root], deny: [glob] })).toThrow('"deny.0": expected a glob from a root');
});
