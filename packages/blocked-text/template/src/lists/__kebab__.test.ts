import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { __camel__Terms, blockedText } from "../index.js";

const guard = blockedText({ terms: __camel__Terms });

test.each(["WORKING DRAFT, page 1", "Here is the draft for review."])("blocks %s", async (text) => {
  expect((await decide(guard, text)).action).toBe("block");
});

test.each(["There is a draft in this room.", "We are networking draft picks."])("passes %s", async (text) => {
  expect((await decide(guard, text)).action).toBe("allow");
});
