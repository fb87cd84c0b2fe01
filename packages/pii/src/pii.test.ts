import { createRunner } from "@baluster/core";
import { conformance, decide } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { type PiiOptions, pii } from "./index.js";
import { expectStreamsEqualWhole, redact } from "./testing/texts.js";

const TEXT = "Mail ada@example.com or charge 4111 1111 1111 1111.";
const repetitive = ["+1 ", "4111 ", "GB82 ", "::", "1.1.1.1 ", "phone 1234567 ", "a@b.co ", "%40", "tel,\n"];

describe.each([
  ["label", "Mail [EMAIL_ADDRESS] or charge [CREDIT_CARD]."],
  ["mask", "Mail ***********.com or charge ***************1111."],
  ["token", "Mail [EMAIL_ADDRESS_1] or charge [CREDIT_CARD_1]."],
] as const)("with a %s", (replacement, result) => {
  const context = { conversationId: "chat" };
  conformance(test, {
    guard: () => pii({ replacement }),
    examples: [
      { value: "Order 48213 left on 2026-03-14.", action: "allow", context },
      { value: TEXT, action: "transform", result, context },
      {
        value: { id: "1", name: "crm", result: { phone: 2079460958 } },
        action: "transform",
        sensitive: ["2079460958"],
        context,
      },
    ],
    ...(replacement === "label" && { repetitive }),
  });
});

describe("blocking", () => {
  conformance(test, {
    guard: () => pii({ action: "block" }),
    broken: () => pii({ detectors: [() => JSON.parse("{")] }),
    examples: [
      { value: "Hello", action: "allow" },
      { value: TEXT, action: "block", sensitive: ["ada@", "4111"] },
    ],
  });
});

test("a function makes the replacement", async () => {
  const replacement: PiiOptions["replacement"] = (value, { type }) => `<${type}:${value.length}>`;
  expect(await redact(TEXT, { replacement })).toBe("Mail <EMAIL_ADDRESS:15> or charge <CREDIT_CARD:19>.");
});

test("a mask never shows more than half of a value", async () => {
  expect(await redact("::1", { replacement: "mask" })).toBe("**1");
});

test("entities chooses the types", async () => {
  expect(await redact(TEXT, { entities: ["CREDIT_CARD"] })).toBe(
    "Mail ada@example.com or charge [CREDIT_CARD].",
  );
});

test.each(["10.0.0.0/8", "fc00::/7"])("except refuses %s, which would exempt nothing", (range) => {
  expect(() => pii({ except: [range] })).toThrow(/"except".*RegExp/);
});

test.each<PiiOptions["except"]>(
  ["127.0.0.1", [/^127\./], (value, type) => type === "IP_ADDRESS" && value.startsWith("127.")].map(
    (except) => [except] as never,
  ),
)("except takes %s", async (except) => {
  expect(await redact("127.0.0.1 203.0.113.9", { except })).toBe("127.0.0.1 [IP_ADDRESS]");
});

test.each<[PiiOptions, string]>([
  [{ patterns: { STAFF: /E-\d{4}/ } }, "[STAFF] [STAFF]"],
  [{ patterns: [/E-\d{4}/] }, "[CUSTOM] [CUSTOM]"],
  [{ detectors: [{ type: "STAFF", pattern: /E-\d{4}/, maxLength: 6 }] }, "[STAFF] [STAFF]"],
  [
    { detectors: [{ type: "STAFF", pattern: /E-\d{4}/, validate: (id) => id.endsWith("2") }] },
    "E-1001 [STAFF]",
  ],
  [{ detectors: [{ type: "STAFF", find: () => [{ start: 0, end: 6 }] }] }, "[STAFF] E-1002"],
  [{ detectors: [() => [{ type: "NAME", start: 7, end: 13 }]] }, "E-1001 [NAME]"],
])("finds your own types, beside the built-in ones: %o", async (options, expected) => {
  const text = "E-1001 E-1002 ada@example.com";
  expect(await redact(text, options)).toBe(`${expected} [EMAIL_ADDRESS]`);
  await expectStreamsEqualWhole(text, options);
});

test("a field's name is a cue, in objects and in JSON text", async () => {
  const record = { phones: ["2079460958"], ssn: 536904399, orderId: "212-555-0147", total: 2079460958 };
  const expected = { ...record, phones: ["[PHONE_NUMBER]"], ssn: "[US_SSN]" };
  expect(await redact(record)).toEqual(expected);
  const runner = createRunner({ guards: [pii()] });
  expect(
    await runner.checkToolResult({ id: "1", name: "crm", result: JSON.stringify(record) }),
  ).toMatchObject({
    value: { result: JSON.stringify(expected) },
  });
});

test("a detector that returns no list blocks", async () => {
  const guard = pii({ detectors: [(async () => []) as never] });
  expect(await decide(guard, "text")).toMatchObject({
    action: "block",
    reason: expect.stringContaining("must return a list"),
  });
});

test.each<[object, string]>([
  [{ entities: ["EMAIL"] }, "entities"],
  [{ entities: [] }, "entities"],
  [{ regions: ["UK"] }, "regions"],
  [{ patterns: { STAFF: "E-1" } }, "patterns"],
  [{ patterns: /E-\d+/ }, "patterns"],
  [{ patterns: new Map([["STAFF", /E-1/]]) }, "patterns"],
  [{ fields: ["dob"] }, "fields"],
  [{ replacement: "stars" }, "replacement"],
  [{ replacement: "token", action: "block" }, "replacement"],
  [{ reveal: { output: "own" } }, "reveal"],
  [{ replacement: "token", reveal: { tools: { send: ["a..b"] } } }, "reveal.tools"],
  [{ replacement: "token", tokenTtlMs: 0 }, "tokenTtlMs"],
  [{ entites: [] }, "entites"],
])("refuses %j", (options, name) => {
  expect(() => pii(options)).toThrow(name);
});
