import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { secrets } from "../index.js";
import { expand } from "../testing/expand.js";

test("a key is replaced", async () => {
  expect(await decide(secrets(), expand("I sent __kebab__-{{alnum:40}} twice."))).toMatchObject({
    value: "I sent [__UPPER___KEY] twice.",
  });
});

test.each(["They start with __kebab__-.", "Install __kebab__-client first."])("%j stays", async (text) => {
  expect((await decide(secrets(), text)).action).toBe("allow");
});
