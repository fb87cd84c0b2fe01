import fc from "fast-check";
import { expect, test } from "vitest";
import { allow, createRunner, memoryStore, toolCallGuard } from "../index.js";
import { asking, call, checking, context } from "../testing/calls.js";
import { withoutPauses } from "../text/pace.js";
import { asJson, asJsonInSteps } from "./as-json.js";

const PADDING = " ".repeat(70_000);

test("a value's JSON form is the same when it is made in steps", () => {
  const anything = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
  });
  const odd = fc.constantFrom(
    [-0, () => 1, Symbol()],
    { a: { toJSON: (key: string) => key } },
    JSON.parse('{"__proto__":[1]}'),
  );
  fc.assert(
    fc.property(fc.oneof(anything, odd), (value) => {
      expect(withoutPauses(asJsonInSteps({ value }))).toStrictEqual(asJson({ value }));
    }),
    { seed: 1, numRuns: 500 },
  );
  expect([...asJsonInSteps(Array(10_000).fill({ id: 1 }))].length).toBeGreaterThan(10);
});

test.for([
  ['{"amount":500}', { amount: 500 }],
  ['{"lon":-122.41941550000}', { lon: "-122.41941550000" }],
  ['{"id":12345678901234567890,"rate":1e999}', { id: "12345678901234567890", rate: "1e999" }],
] as const)("%s is one call, however long its text is", async ([json, shown]) => {
  const { check, approve } = checking([asking()]);
  expect((await approve({ args: json + PADDING })).args).toEqual(shown);
  expect((await check({ args: json })).action).toBe("allow");
  expect((await check({ args: json + PADDING })).action).toBe("block");
});

test("a call whose JSON text is past the limits opens no request", async () => {
  const { check } = checking([asking()]);
  const args = `{"list":[${"[],".repeat(500_000)}1]}`;
  expect(await check({ args })).toMatchObject({
    action: "block",
    reason: expect.stringContaining("limits.maxContainers"),
  });
});

test("a rejected call does not run on a runner whose limits it is past", async () => {
  const store = memoryStore();
  const args = `{"list":[1,2,3,4]}${PADDING}`;
  const { runner, check } = checking([asking()], store);
  await runner.reject((await check({ args })).request.id, {}, context);
  const guards = [toolCallGuard(() => allow({ mayHaveAsked: true }))];
  const strict = createRunner({ guards, store, limits: { maxJsonValues: 3 } });
  expect((await strict.checkToolCall({ ...call, args }, context)).action).toBe("block");
});
