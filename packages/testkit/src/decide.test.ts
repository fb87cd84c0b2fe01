import { inputGuard, outputGuard, textGuard, toolCallGuard, toolResultGuard } from "@baluster/core";
import { patternFinder } from "@baluster/core/toolkit";
import { expect, test } from "vitest";
import { decide } from "./index.js";

const digits = (options = {}) => textGuard({ name: "digits", find: patternFinder(/\d+/, "N"), ...options });

test("gives the value with the guard's evidence", async () => {
  expect(await decide(digits(), "room 12")).toMatchObject({
    action: "transform",
    value: "room [N]",
    reason: "found 1 N",
    findings: [{ type: "N", start: 5, end: 7 }],
  });
});

test.each([
  ["input", inputGuard, "text"],
  ["input", inputGuard, [{ role: "user", content: "text" }]],
  ["output", outputGuard, "text"],
  ["output", outputGuard, { name: "Ada", result: 1 }],
  ["toolCall", toolCallGuard, { id: "1", name: "t", args: {} }],
  ["toolResult", toolResultGuard, { id: "1", name: "t", result: 1 }],
  ["toolResult", toolResultGuard, "text"],
])("infers the %s stage", async (stage, make: any, value) => {
  expect(
    await decide(
      make((_: unknown, context: any) => context.stage),
      value,
    ),
  ).toMatchObject({ reason: stage });
});

test("a string checked as a tool result stays a string", async () => {
  expect(await decide(digits(), "a 1", { stage: "toolResult" })).toMatchObject({ value: "a [N]" });
});

test("refuses a value that the guard would never see", async () => {
  await expect(
    decide(
      toolCallGuard(() => "no"),
      "text",
    ),
  ).rejects.toThrow(/checks toolCall/);
  await expect(decide(digits({ stages: ["input"] }), "1", { stage: "output" })).rejects.toThrow(
    /checks input/,
  );
});
