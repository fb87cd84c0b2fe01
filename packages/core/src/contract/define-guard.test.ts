import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { createRunner, defineGuard, outputGuard } from "../index.js";
import { digits, runnerOf } from "../testing/guards.js";

const short: any = defineGuard({
  name: "short",
  options: z.strictObject({ most: z._default(z.number(), 3), unit: z.optional(z.enum(["a", "b"])) }),
  create: ({ most }) => ({
    stages: ["output"],
    input: () => "input",
    output: (text) => (`${text}`.length > most ? "too long" : undefined),
  }),
});

test("the guard's own options reach create, and common ones are laid over its defaults", async () => {
  const runner = runnerOf(short({ most: 1, name: "tiny", userMessage: "Shorter." }));
  expect(await runner.checkOutput("ab")).toMatchObject({ guard: "tiny", userMessage: "Shorter." });
  expect(await runner.checkInput("ab")).toMatchObject({ action: "allow", trace: [] });
  expect(await runnerOf(short({ stages: ["input"] })).checkInput("")).toMatchObject({ action: "block" });
});

describe("a wrong option throws at construction, and is named", () => {
  test.each([
    [{ mots: 1 }, /unknown option "mots"/],
    [{ most: "1" }, /"most": expected number/],
    [{ unit: "c" }, /"unit": expected a or b/],
    [{ failOpen: "yes" }, /"failOpen"/],
    [{ timeoutMs: 0 }, /"timeoutMs"/],
    [{ stages: ["tool"] }, /"stages"/],
    [{ stages: ["toolCall"] }, /"stages" names toolCall/],
    [{ mode: "quiet" }, /"mode"/],
  ])("%j", (options, message) => expect(() => short(options)).toThrow(message));

  test("even where the schema would drop it", () => {
    const lax: any = defineGuard({ name: "lax", options: z.object({}), create: () => ({ output() {} }) });
    expect(() => lax({ typo: 1 })).toThrow(/unknown option "typo"/);
  });

  test("in plain guards, text guards and the runner", () => {
    expect(() => outputGuard(() => {}, { failopen: true } as any)).toThrow(/"failopen"/);
    expect(() => digits({ action: "hide" })).toThrow(/"action"/);
    expect(() => createRunner({ guards: [], ontrace() {} } as any)).toThrow(/"ontrace"/);
  });
});

test.each([
  [short, /call the factory/],
  [undefined, /a guard is an object/],
  [
    { contractVersion: 2, name: "new", output() {} },
    /new is made for contract version 2.*upgrade @baluster\/core/,
  ],
  [{ contractVersion: 1, name: "idle" }, /no function for any stage/],
])("what is no guard is refused by the runner: %#", (guard, message) => {
  expect(() => runnerOf(guard)).toThrow(message);
});
