import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { lengthLimit } from "../index.js";

const guard = lengthLimit({ output: 2, unit: "__camel__", action: "truncate" });

test("the limit itself passes", async () => {
  expect((await decide(guard, "one\ntwo\n")).action).toBe("allow");
});

test("the cut falls where the next unit starts", async () => {
  expect(await decide(guard, "one\ntwo\nthree")).toMatchObject({ value: "one\ntwo\n", meta: { length: 3 } });
});
