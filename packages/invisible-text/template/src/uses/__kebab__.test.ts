import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import { invisibleText } from "../index.js";

const LETTER = "\u{1bc02}";
const CONTROL = "\u{1bca0}";

test("stays where the script needs it", async () => {
  expect((await decide(invisibleText(), LETTER + CONTROL + LETTER)).action).toBe("allow");
});

test.each([
  [`a${CONTROL}b`, "ab"],
  [LETTER + CONTROL.repeat(3) + LETTER, LETTER + LETTER],
])("goes from %j", async (text, value) => {
  expect(await decide(invisibleText(), text)).toMatchObject({ value });
});
