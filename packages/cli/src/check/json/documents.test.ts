import fc from "fast-check";
import { expect, test } from "vitest";
import { resumed } from "../pieces.js";
import { documentBatches } from "./documents.js";
import { isJson, unwrapped, whole } from "./parts.js";

async function* nothing(): AsyncGenerator<string> {}

const key = fc.constantFrom("a", 'q"', "[,", "\\");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(key, fc.integer()),
    fc.array(tie("value"), { maxLength: 6 }),
    fc.dictionary(key, tie("value")),
  ),
}));

test("wherever a document is cut, each batch is valid JSON, and together they are the document", async () => {
  let cuts = 0;
  const property = fc.asyncProperty(fc.array(value, { minLength: 5 }), fc.nat(2), async (values, indent) => {
    const json = JSON.stringify(values, null, indent);
    const batches = documentBatches(resumed(json, nothing(), 50), 400, 10_000);
    let joined = "";
    let next = await batches.next();
    for (; !next.done; next = await batches.next()) {
      const { text, split, separator = "" } = next.value;
      for (const part of split(text)) {
        expect(isJson(whole(part))).toBe(true);
        joined += unwrapped(part, whole(part)) + separator;
      }
      cuts += separator.length;
    }
    expect(joined).toBe(json);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(cuts).toBeGreaterThan(100);
});
