import { conformance } from "@baluster/testkit";
import { expect, test } from "vitest";
import { __camel__ } from "./index.js";
import { examples } from "./testing/examples.js";

conformance(test, { guard: () => __camel__(), examples });

test("names an unknown option", () => {
  expect(() => __camel__({ mistyped: true } as never)).toThrow('unknown option "mistyped"');
});
