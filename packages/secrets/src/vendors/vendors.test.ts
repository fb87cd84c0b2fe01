import { readdirSync, readFileSync } from "node:fs";
import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { LONGEST_TRIGGER } from "../form.js";
import { secrets } from "../index.js";
import { expand } from "../testing/expand.js";
import { SAMPLE_KEYS } from "../testing/sample-keys.js";
import { VENDOR_KEYS } from "./index.js";
import { SHORTEST_KEY } from "./vendor.js";

const guard = secrets();

test("no file of this package holds a key, which would set off other scanners", async () => {
  const folder = new URL("..", import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.includes("."),
  );
  const types = new Set(VENDOR_KEYS.map(({ type }) => type).filter((type) => type !== "SECRET"));
  for (const file of [...sources, "../README.md"]) {
    const { findings = [] } = await decide(guard, readFileSync(new URL(file, folder), "utf8"));
    expect(
      findings.filter(({ type }) => types.has(type)),
      file,
    ).toEqual([]);
  }
});

const samplesOf = (type: string, seed = ""): string[] => expand(SAMPLE_KEYS[type] ?? "", seed).split(" ");

test.each(VENDOR_KEYS)(
  "$type has a source, a sample, and a pattern that can be joined to the others",
  (row) => {
    const { type, pattern, docs } = row;
    expect(docs).toMatch(/^https:\/\//);
    expect(pattern.flags).toBe("");
    expect(pattern.source.replace(/\\.|\[[^\]]*\]/g, "")).not.toMatch(/[+*^$\s]|,\}|\(\?</);
    const lengths = samplesOf(type).map(
      (key) => new RegExp(`^(?:${pattern.source})`).exec(key)?.[0].length ?? 0,
    );
    expect(Math.max(...lengths)).toBeGreaterThanOrEqual(SHORTEST_KEY);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(LONGEST_TRIGGER);
  },
);

test.each(Object.keys(SAMPLE_KEYS))("%s is replaced whole, whatever stands around it", async (type) => {
  for (const [seed, around] of ["Use $ now", "It is $.", '["$"]', "($)", "`$`", "$", "a\\n$\\nb"].entries()) {
    for (const key of samplesOf(type, `${seed}`)) {
      expect(await decide(guard, around.replace("$", key)), key).toMatchObject({
        value: around.replace("$", `[${type}]`),
      });
    }
  }
});
