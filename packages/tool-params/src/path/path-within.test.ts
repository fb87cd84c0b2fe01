import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { allows, casesOf, verdict } from "../testing/verdicts.js";
import { pathWithin } from "./index.js";

test.each(casesOf("pathWithin"))("$id", async ({ options, value, allowed }) => {
  expect(await allows(pathWithin(options), value)).toBe(allowed);
});

const base = mkdtempSync(join(tmpdir(), "path-within-"));
const root = join(base, "root");
afterAll(() => rmSync(base, { recursive: true }));
for (const folder of ["root/a/b", "outside/deep"]) mkdirSync(join(base, folder), { recursive: true });
writeFileSync(join(root, "file"), "");
for (const [link, target] of Object.entries({
  "root/in": "a/b",
  "root/out": "../outside/deep",
  "root/absolute": join(base, "outside"),
  "root/chain": "out",
  "root/dangling": "../outside/new.txt",
  "root/dangling-in": "a/new.txt",
  "root/loop": "loop",
  alias: "root",
})) {
  symlinkSync(target, join(base, link));
}

test.each([
  ".",
  "./a//b/",
  "..a",
  "...",
  "a..",
  "new/deep/file",
  "file",
  "in/x",
  "in/../x",
  "dangling-in",
  "~$a.docx",
  "a/~",
  "%2e%2e/x",
])("allows %s", async (path) => {
  expect(await allows(pathWithin({ roots: [root] }), path)).toBe(true);
});

test.each([
  ...["..", "a/../..", "out", "out/new/file", "absolute/x", "chain/x", "dangling", "loop"],
  // The system and a tool that tidies the path first disagree on these.
  ...["out/../x", "in/../../x", "new/../out/x"],
  ...["~", "~/x", "~ada/x", "file:///x", "https://example.com/x", "", 5, null, "a/".repeat(2049)],
])("blocks %#", async (path) => {
  expect(await allows(pathWithin({ roots: [root] }), path)).toBe(false);
});

test("a root may be a link, absent, untidy, relative, or the top", async () => {
  const alias = pathWithin({ roots: [join(base, "alias")] });
  expect(await allows(alias, join(root, "file"))).toBe(true);
  expect(await allows(alias, "out/x")).toBe(false);
  expect(await allows(pathWithin({ roots: [`${base}/none/./`] }), `${base}/none/x`)).toBe(true);
  expect(await allows(pathWithin({ roots: ["work"] }), join(process.cwd(), "work/x"))).toBe(true);
  expect(await allows(pathWithin({ roots: ["/"] }), root)).toBe(true);
});

test("2,000 segments are judged, and a path that needs too many look-ups is refused", async () => {
  const rule = pathWithin({ roots: [root] });
  expect(await allows(rule, "n/".repeat(2000))).toBe(true);
  expect(await allows(rule, `${"n/".repeat(700)}${"../".repeat(700)}out`)).toBe(false);
  expect(await verdict({ path: rule }, { path: "a/../".repeat(300) })).toContain("256 look-ups");
});

test("a link made later is seen", async () => {
  const rule = pathWithin({ roots: [root] });
  expect(await allows(rule, "later/x")).toBe(true);
  symlinkSync("../outside", join(root, "later"));
  expect(await allows(rule, "later/x")).toBe(false);
});

test.each([{}, { roots: [] }, { roots: [""] }, { roots: "/srv" }])("%j throws", (options) => {
  expect(() => pathWithin(options as any)).toThrow('"roots');
});
