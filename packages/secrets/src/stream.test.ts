import { createRunner } from "@baluster/core";
import { chunksOf, streamThrough } from "@baluster/testkit";
import { array, assert, asyncProperty, constantFrom, integer, nat, oneof, tuple } from "fast-check";
import { expect, test } from "vitest";
import { secrets } from "./index.js";
import { scan } from "./scan.js";
import { CLEAN_TEXTS } from "./testing/clean-texts.js";
import { expand } from "./testing/expand.js";
import { LABELS_AND_CODE } from "./testing/labels-and-code.js";
import { unmarked } from "./testing/marked.js";
import { PLACED_SECRETS } from "./testing/placed-secrets.js";
import { SAMPLE_KEYS } from "./testing/sample-keys.js";
import { SECRET_TEXTS } from "./testing/secret-texts.js";
import { TRIGGERS, visitCandidates } from "./triggers.js";

const runner = createRunner({ guards: [secrets()] });
const texts = [SECRET_TEXTS, PLACED_SECRETS, CLEAN_TEXTS, LABELS_AND_CODE, SAMPLE_KEYS]
  .flatMap((kinds) => Object.values(kinds).flat())
  .map((template) => unmarked(expand(template)));

async function expectSameAsWhole(text: string, size: number) {
  const whole: any = await runner.checkOutput(text);
  expect((await streamThrough(runner, chunksOf(text, size))).text).toBe(whole.value);
}

test("every example streams as its whole does", async () => {
  for (const text of texts) await expectSameAsWhole(text, 1);
});

test("so do pieces of the examples, joined at random", async () => {
  const piece = oneof(
    constantFrom(...texts),
    tuple(constantFrom(...texts), nat(40), nat(60)).map(([text, from, length]) =>
      text.slice(from, from + length),
    ),
    constantFrom(" ", "\n", "\r\n", "\t", "字", '"', "\\", " ".repeat(50), "a".repeat(400), "a,".repeat(200)),
  );
  await assert(
    asyncProperty(array(piece, { maxLength: 6 }), integer({ min: 1, max: 9 }), (pieces, size) =>
      expectSameAsWhole(pieces.join(""), size),
    ),
    { seed: 1, numRuns: 1000 },
  );
}, 60_000);

test.each([
  ["The parcel left our depot on Mon", "Mon"],
  ["包裹已经发出", ""],
  ["Set the password=hunter", "password=hunter"],
])("of %j, only %j waits", (text, held) => {
  expect(text.slice(scan(text).settled)).toBe(held);
});

test("a key's prefix deep within a long word starts no key", () =>
  expectSameAsWhole(expand(`aghp_{{alnum:36}}${"a,".repeat(200)}`), 1));

test.each(["a1,", "a", "key:"])("a run of %j without white space is not held to its end", (unit) => {
  expect(scan(unit.repeat(20_000)).settled).toBeGreaterThan(unit.length * 20_000 - 5000);
});

test("the prefilter passes every place where a trigger matches", () => {
  const missed: string[] = [];
  for (const text of texts) {
    const formsAt = new Map<number, number>();
    visitCandidates(text, (at, forms) => formsAt.set(at, forms));
    for (const { pattern, bit } of TRIGGERS) {
      const everywhere = new RegExp(pattern.source, "g");
      for (const { index } of text.matchAll(everywhere)) {
        if (!((formsAt.get(index) ?? 0) & bit)) missed.push(text.slice(index, index + 40));
      }
    }
  }
  expect(missed).toEqual([]);
});

test("a long text, which is read in pieces, gives what its parts give", async () => {
  const part = expand("user,password\nada,{{alnum:14}}\n\nAPI\\_KEY={{alnum:32}} and some more words.\n");
  const { value }: any = await runner.checkOutput(part);
  expect(value).toBe("user,password\nada,[PASSWORD]\n\nAPI\\_KEY=[SECRET] and some more words.\n");
  expect(await runner.checkOutput(part.repeat(500))).toMatchObject({ value: value.repeat(500) });
});
