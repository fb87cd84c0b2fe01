import { readFileSync } from "node:fs";
import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { secrets } from "./index.js";
import { expand } from "./testing/expand.js";

const rows = readFileSync(new URL("./testing/cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(rows)("$id, with many random fillings", async ({ id, text, hide, keep }) => {
  const guard = secrets();
  for (const seed of [id, ...Array(200).keys()]) {
    const { value }: any = await decide(guard, expand(text, `${seed}`));
    for (const secret of hide) expect(value).not.toContain(expand(secret, `${seed}`));
    for (const kept of keep) expect(value).toContain(expand(kept, `${seed}`));
  }
});
