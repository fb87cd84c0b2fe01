import { expect, test } from "vitest";
import { __camel__Commands, shellCommand } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const rule = shellCommand({ commands: __camel__Commands });

test.each(["wc notes.txt", "wc -l 'my notes.txt'"])("allows %s", async (line) => {
  expect(await verdict(rule, line)).toBe("allow");
});

test.each(["wc --files0-from=notes.txt", "wc *"])("refuses %s", async (line) => {
  expect(await verdict(rule, line)).toContain("only the arguments");
});
