import { readdirSync, readFileSync } from "node:fs";
import { decide } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { LONGEST_TRIGGER } from "../form.js";
import { secrets } from "../index.js";
import { expand } from "../testing/expand.js";
import { SAMPLE_KEYS } from "../testing/sample-keys.js";
import { VENDOR_KEYS } from "./index.js";

const guard = secrets();

test("covers at least 30 vendors", () => {
  const sites = VENDOR_KEYS.map(({ docs }) => new URL(docs).hostname.split(".").at(-2));
  expect(new Set(sites).size).toBeGreaterThanOrEqual(30);
});

test("no file of this package holds a key, which would set off other scanners", async () => {
  const folder = new URL("..", import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.includes("."),
  );
  const types = new Set(VENDOR_KEYS.map(({ type }) => type));
  for (const file of [...sources, "../README.md"]) {
    const { findings = [] } = await decide(guard, readFileSync(new URL(file, folder), "utf8"));
    expect(
      findings.filter(({ type }) => types.has(type)),
      file,
    ).toEqual([]);
  }
});

describe.each(VENDOR_KEYS)("$type", ({ type, pattern, docs }) => {
  test("has a link, a sample, and a bounded pattern that can be joined to the others", () => {
    expect(docs).toMatch(/^https:\/\//);
    expect(SAMPLE_KEYS[type]).toBeDefined();
    expect(pattern.flags).toBe("");
    expect(pattern.source.replace(/\\.|\[[^\]]*\]/g, "")).not.toMatch(/[+*^$\s]|,\}|\(\?</);
    expect(pattern.exec(expand(SAMPLE_KEYS[type]!))?.[0].length).toBeLessThanOrEqual(LONGEST_TRIGGER);
  });

  test.each(["Use % now", "It is %.", '["%"]', "(%)", "`%`"])("is replaced whole in %j", async (around) => {
    for (let seed = 0; seed < 10; seed++) {
      const key = expand(SAMPLE_KEYS[type]!, `${seed}`);
      expect(await decide(guard, around.replace("%", key))).toMatchObject({
        value: around.replace("%", `[${type}]`),
      });
    }
  });
});
