import { expect, test } from "vitest";
import * as z from "zod";
import { allows, verdict } from "../testing/verdicts.js";

const schemaOf = (validate: (value: any) => unknown) => ({
  "~standard": { version: 1, vendor: "own", validate },
});

test("a schema checks one argument, or all of them", async () => {
  const amount = z.number().max(100);
  for (const rules of [{ amount }, z.object({ amount })]) {
    expect(await verdict(rules, { amount: 100, note: "has no rule" })).toBe("allow");
    expect(await verdict(rules, {})).toBe('pay: argument "amount" is missing (rule: schema)');
    expect(await verdict(rules, { amount: 101 })).toBe(
      'pay: argument "amount" does not fit the schema: too_big, maximum 100 (rule: schema)',
    );
  }
});

test("a schema may be optional, async, or a function", async () => {
  expect(await verdict({ note: z.string().optional() }, {})).toBe("allow");
  const isOne = schemaOf(async (value) => (value === 1 ? { value } : { issues: [{ message: "no" }] }));
  for (const schema of [isOne, Object.assign(() => true, isOne)]) {
    expect([await allows(schema, 1), await allows(schema, 2)]).toEqual([true, false]);
  }
});

test.each([
  ["coerced", z.coerce.number().max(100), null, 5],
  ["caught", z.number().max(100).catch(0), 500, 5],
  ["caught as nothing", z.object({ a: z.number().max(9).optional().catch(undefined) }), { a: 50 }, { a: 5 }],
  ["clamped", z.number().transform((value) => Math.min(value, 100)), 500, 5],
  ["filtered", z.array(z.number()).transform((list) => list.filter((item) => item < 9)), [1, 50], [1]],
  ["filled in", z.object({ dryRun: z.literal(true).default(true) }), {}, { dryRun: true }],
  ["edited in place", schemaOf((value) => ({ value: Object.assign(value, { a: 1 }) })), { a: 2 }, { a: 1 }],
])("a value that passes only once %s blocks", async (_, schema, changed, unchanged) => {
  expect(await allows(schema, changed)).toBe(false);
  expect(await allows(schema, unchanged)).toBe(true);
});

test.each([
  [z.strictObject({}), { hunter2: 1 }],
  [z.record(z.string(), z.number()), { hunter2: "x" }],
  [
    z.object({ a: z.string().refine(() => false, { error: ({ input }) => `bad: ${input}` }) }),
    { a: "hunter2" },
  ],
])("neither a schema's message nor a key of the model's is shown: %#", async (schema, args) => {
  const reason = await verdict(schema, args);
  expect(reason).toContain("(rule: schema)");
  expect(reason).not.toContain("hunter2");
});

test("the reason points into nested values", async () => {
  const items = z.array(z.object({ unit: z.enum(["kg", "g"]) }));
  expect(await verdict({ items }, { items: [{ unit: "g" }, { unit: "lb" }] })).toContain(
    '"items[1].unit" does not fit the schema: invalid_value, values kg or g',
  );
});
