import { readFileSync } from "node:fs";
import { createRunner } from "@baluster/core";
import { chunksOf, decide, streamThrough } from "@baluster/testkit";
import { expect, test } from "vitest";
import { secrets } from "./index.js";
import { expand } from "./testing/expand.js";

const guard = secrets();
const runner = createRunner({ guards: [guard] });
const rows = ["cases", "reported"].flatMap((file) =>
  readFileSync(new URL(`./testing/${file}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

test.each(rows)("$id, with many random fillings", async ({ id, text, hide, keep }) => {
  for (const seed of [id, ...Array(hide.length > 0 ? 60 : 20).keys()]) {
    const { value }: any = await decide(guard, expand(text, `${seed}`));
    for (const secret of hide) expect(value).not.toContain(expand(secret, `${seed}`));
    for (const kept of keep) expect(value).toContain(expand(kept, `${seed}`));
  }
});

test.each(rows)("$id streams as its whole does", async ({ id, text }) => {
  const filled = expand(text, id);
  const { value }: any = await runner.checkOutput(filled);
  for (const size of [1, 7]) expect((await streamThrough(runner, chunksOf(filled, size))).text).toBe(value);
});
