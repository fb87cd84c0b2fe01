import { expect, test } from "vitest";
import { PROBLEMS } from "../dialect.js";
import { __camel__Functions, selectOnly } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const rule = selectOnly({ dialect: "postgresql", functions: __camel__Functions });

test("allows the functions that only compute", async () => {
  expect(await verdict(rule, "SELECT similarity(name, 'lamp') FROM products")).toBe("allow");
});

test("refuses those with an effect", async () => {
  expect(await verdict(rule, "SELECT set_limit(0.1)")).toBe(PROBLEMS.function);
});
