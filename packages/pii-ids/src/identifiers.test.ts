import { createRunner } from "@baluster/core";
import { pii } from "@baluster/pii";
import { conformance } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { identifiers } from "./index.js";
import { findingsIn, redact } from "./testing/examples.js";

const TEXT = "DOB 12/03/1985, passport 533380006.";
const repetitive = [
  "dob 1 ",
  "passport, ",
  "1 dni ",
  "dob?\n1\n",
  "{dob:{year:1,",
  "A<<",
  "AB 12 34 56 C ",
  "生日1",
];

describe.each([
  ["label", "DOB [DATE_OF_BIRTH], passport [PASSPORT]."],
  ["mask", "DOB ******1985, passport *****0006."],
  ["token", "DOB [DATE_OF_BIRTH_1], passport [PASSPORT_1]."],
] as const)("with a %s", (replacement, result) => {
  const context = { conversationId: "chat" };
  conformance(test, {
    guard: () => pii({ replacement, detectors: [identifiers()] }),
    examples: [
      { value: "Order 533380006 left on 12/03/2026.", action: "allow", context },
      { value: TEXT, action: "transform", result, sensitive: ["12/03", "53338"], context },
    ],
    ...(replacement === "label" && { repetitive }),
  });
});

describe("countries", () => {
  const text = "PESEL 44051401359, CPF 529.982.247-25, DOB 12/03/1985, passport 533380006";
  const typesWith = (countries?: string[]) =>
    findingsIn(text, identifiers({ countries })).map(({ type }) => type);

  test("are all of them, unless some are named", () => {
    expect(typesWith()).toEqual(["PL_PESEL", "BR_CPF", "DATE_OF_BIRTH", "PASSPORT"]);
    expect(typesWith([])).toEqual(typesWith());
    expect(typesWith(["BR"])).toEqual(["BR_CPF", "DATE_OF_BIRTH", "PASSPORT"]);
  });

  test("decide its types", () => {
    const { types } = identifiers({ countries: ["PL"] });
    expect(types).toEqual(expect.arrayContaining(["PL_PESEL", "DATE_OF_BIRTH", "SORT_CODE"]));
    expect(types).not.toContain("BR_CPF");
  });

  test("share a cue, and the number tells which it is", () => {
    const found = findingsIn("NIF 123456789, NIF 54362315K, personnummer 151086 95088");
    expect(found.map(({ type }) => type)).toEqual(["PT_NIF", "ES_NIF", "NO_FODSELSNUMMER"]);
  });

  test.each([
    [{ countries: ["UK"] }, /^\[baluster\] identifiers: option "countries": "UK" is not one of AE, .*GB/],
    [{ countries: "GB" }, /option "countries": expected a list of country codes/],
    [{ country: ["GB"] }, /option "country": unknown option/],
    [null, /options: expected an object/],
  ])("%j is refused", (options: any, message) => {
    expect(() => identifiers(options)).toThrow(TypeError);
    expect(() => identifiers(options)).toThrow(message);
  });
});

describe("fields", () => {
  test.each([
    [{ dob: "1988-04-12" }, { dob: "[DATE_OF_BIRTH]" }],
    [{ patientBirthDate: "April 12, 1988" }, { patientBirthDate: "[DATE_OF_BIRTH]" }],
    [{ date_of_birth: 576806400 }, { date_of_birth: "[DATE_OF_BIRTH]" }],
    [{ birthday: "March third" }, { birthday: "[DATE_OF_BIRTH]" }],
    [{ invoice_recipient: "529.982.247-25" }, { invoice_recipient: "[BR_CPF]" }],
    [{ birth_month: 7 }, { birth_month: "[DATE_OF_BIRTH]" }],
    [{ dob: { year: 1979, month: "July" } }, { dob: { year: "[DATE_OF_BIRTH]", month: "[DATE_OF_BIRTH]" } }],
    [{ passport: { number: "533380006" } }, { passport: { number: "[PASSPORT]" } }],
    [{ passports: ["533380006"] }, { passports: ["[PASSPORT]"] }],
    [{ bank: { account: 55779911 } }, { bank: { account: "[BANK_ACCOUNT]" } }],
    [
      { cvc: 737, ein: "123456789" },
      { cvc: "[CARD_SECURITY_CODE]", ein: "[US_EIN]" },
    ],
  ])("name the value of %j", async (value, redacted) => {
    expect(await redact(value)).toEqual(redacted);
  });

  test.each([
    { id: 111222333, created: 1735200000, account: 55779911, run: 125319092, sku: "AB123456C" },
    { passport_expiry: "2029-03-12", passport_photo_size: 533380006, dob_verified_at: "2024-01-05" },
    { passport: { issued: "2019-03-12", fee: 150000 }, card: { month: 9, year: 2027 } },
    { birth_place: "Ward 12", birth_weight: 3400, license: "Apache-2.0" },
  ])("leave %j", async (value) => {
    expect(await redact(value)).toEqual(value);
  });
});

test("works beside pii's own types", async () => {
  const runner = createRunner({ guards: [pii({ detectors: [identifiers()] })] });
  const text = "Card 4111 1111 1111 1111 exp 09/27 cvv 737, SSN 536-90-4399, NI number AB 12 34 56 C";
  expect(await redact(text, runner)).toBe(
    "Card [CREDIT_CARD] exp 09/27 cvv [CARD_SECURITY_CODE], SSN [US_SSN], NI number [UK_NINO]",
  );
});

test("a value is found wherever a long line is cut", () => {
  for (let length = 940; length < 1010; length += 3) {
    const found = findingsIn(
      `${"x ".repeat(600).slice(0, length)} date of birth: 12 March 1985 ${"y ".repeat(200)}`,
    );
    expect(found).toEqual([{ value: "12 March 1985", type: "DATE_OF_BIRTH" }]);
  }
});
